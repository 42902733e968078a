#include "scene/file/bytes.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "scene/limits.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

[[noreturn]] void refuse_unreadable_file(int error) {
    if (error == EISDIR) throw BadInput("this is a folder, not a file");
    if (error == ENOENT) throw BadInput("there is no such file");
    throw BadInput(std::string("the file cannot be read: ") + std::strerror(error));
}

}  // namespace

std::string read_bytes(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        std::fopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), &std::fclose);
    if (!file) refuse_unreadable_file(errno);
    std::string bytes;
    std::array<char, 16384> block{};
    while (std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) refuse_unreadable_file(errno);
        if (bytes.size() > limits::file_bytes) throw BadInput(limits::file_too_large);  // a pipe may never end
    }
    return bytes;
}

}  // namespace freebody
