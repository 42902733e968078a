#include "scene/file/bytes.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "scene/limits.hpp"

namespace freebody {

std::string read_bytes(const std::string& path, const std::function<void(int)>& refuse) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
    if (!file) refuse(errno);
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && bytes.size() <= limits::file_bytes && std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) refuse(errno);
    }
    return bytes;
}

}  // namespace freebody
