// Compiled for AVX2.

#include "physics/crowd/kernels.hpp"

namespace freebody::crowd {

const Kernels kernels_8 = own_kernels;

}  // namespace freebody::crowd
