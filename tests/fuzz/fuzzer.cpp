// libFuzzer's way in. FREEBODY_READER names the reader.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    static const char* const reader = std::getenv("FREEBODY_READER");
    freebody::test::try_reader(reader != nullptr ? reader : "scene", {reinterpret_cast<const char*>(bytes), count});
    return 0;
}
