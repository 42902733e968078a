#include "cli/key_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "codecs/text_files.hpp"
#include "lab/teacher_key.hpp"
#include "scene/file/bytes.hpp"

namespace freebody {
namespace {

/// By the XDG Base Directory Specification, as Qt finds it for the window. Empty with no home.
std::filesystem::path key_file() {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (data != nullptr && *data == '/') return std::filesystem::path(data) / "freebody/kept" / teacher_keys_name;
    if (home == nullptr || *home == 0) return {};
    return std::filesystem::path(home) / ".local/share/freebody/kept" / teacher_keys_name;
}

/// For a computer whose data folder cannot be written. The dot keeps it out of `*`, and out of most uploads.
std::filesystem::path key_file_beside(const std::string& assignment) {
    std::error_code error;
    const bool is_stream = std::filesystem::is_other(assignment, error) || assignment.starts_with("/dev/");
    return std::filesystem::path(is_stream ? "" : assignment).parent_path() / ".freebody-teacher-key";
}

std::string text_in_key_file(const std::filesystem::path& path) {
    try {
        return decode_text(read_bytes(path));
    } catch (const BadInput&) {
        return "";
    }
}

/// It appends, so that no key is lost to another run. Gives the system's error number, or 0.
int add_key(const std::filesystem::path& path, const std::string& key) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const int file = open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0) return errno;
    const std::string line = (lseek(file, 0, SEEK_END) > 0 ? "\n" : "") + key + "\n";
    errno = ENOSPC;  // a short write sets none
    const bool whole = write(file, line.data(), line.size()) == std::ssize(line) && fsync(file) == 0;
    const int error = whole ? 0 : errno;
    close(file);
    return error;
}

}  // namespace

std::string own_teacher_key(const std::string& source, const std::string& output) {
    const std::filesystem::path usual = key_file();
    const std::filesystem::path beside = key_file_beside(output);
    if (const auto keys = teacher_keys_in(text_in_key_file(usual)); !keys.empty()) return keys.front();
    std::string key = new_teacher_key();
    if (add_key(usual, key) == 0) {
        tell(source + ": note", {"", "marking needs your teacher's key, which is now kept in " + usual.string() +
                                         "; on another computer or in a browser, give it as the password"});
        return key;
    }
    if (const auto keys = teacher_keys_in(text_in_key_file(beside)); !keys.empty()) {
        key = keys.front();
    } else if (const int error = add_key(beside, key); error != 0) {
        throw WriteFailed("the teacher's key, which marking needs unless you choose a --password", error);
    }
    warn(source, {"", "the data folder cannot be written, so your teacher's key is kept in " + beside.string() +
                          "; marking needs it, and students must not get it"});
    return key;
}

void require_teacher(const std::string& source, const AssignmentRules& rules, const Arguments& arguments) {
    if (const std::optional<std::string> password = arguments.one(Option::password)) {
        if (may_mark(rules, *password)) return;
        throw BadInput("--password", "it is not this assignment's password, nor its teacher's key");
    }
    for (const std::filesystem::path& path : {key_file(), key_file_beside(source), key_file_beside("")}) {
        if (may_mark(rules, text_in_key_file(path))) return;
    }
    throw BadInput("--password",
                   "marking needs this assignment's password or, if it was given none, the teacher's key from the "
                   "computer or browser that made it");
}

}  // namespace freebody
