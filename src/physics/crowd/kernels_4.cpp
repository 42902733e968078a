// For every CPU: SSE2, NEON or the browser's SIMD.

#include "physics/crowd/kernels.hpp"

namespace freebody::crowd {

const Kernels kernels_4 = own_kernels;

}  // namespace freebody::crowd
