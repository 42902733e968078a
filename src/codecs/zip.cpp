#include "codecs/zip.hpp"

#include <zip.h>

#include <memory>
#include <new>

#include "scene/limits.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

[[noreturn]] void refuse_archive(zip_error_t* error) {
    const int code = zip_error_code_zip(error);
    zip_error_fini(error);
    throw BadInput(code == ZIP_ER_NOPASSWD ? "this archive has a password; unpack it first"
                                           : "this workbook or archive is damaged or cut short; get the file again");
}

/// It reads no more than the size that is stated, which may be false.
std::string read_member(zip_t* archive, const zip_stat_t& member) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, member.index, 0), zip_fclose);
    std::string bytes(member.size + 1, 0);
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) - 1) {
        zip_error_t error;
        zip_error_init_with_code(&error, zip_error_code_zip(zip_get_error(archive)));
        refuse_archive(&error);
    }
    bytes.pop_back();
    return bytes;
}

}  // namespace

std::vector<ZipMember> unzipped(std::string_view bytes, const std::function<bool(const std::string&)>& wanted) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(source, ZIP_RDONLY, &error),
                                                           zip_discard);
    if (!archive) {
        zip_source_free(source);
        refuse_archive(&error);
    }
    std::vector<ZipMember> members;
    std::size_t room = limits::file_bytes;
    zip_stat_t member;
    for (zip_uint64_t i = 0; zip_stat_index(archive.get(), i, 0, &member) == 0; ++i) {
        if (!wanted(member.name)) continue;
        if (member.size > room) throw BadInput(limits::unpacks_too_large);
        room -= member.size;
        members.push_back({member.name, read_member(archive.get(), member)});
    }
    return members;
}

// In memory, nothing else can go wrong.
std::string zipped(const std::vector<ZipMember>& members) {
    const auto need = [](bool went_well) {
        if (!went_well) throw std::bad_alloc();
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    need(buffer != nullptr);
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    need(archive != nullptr);
    zip_source_keep(buffer.get());
    for (const auto& [name, bytes] : members)
        need(zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                          ZIP_FL_ENC_UTF_8) >= 0);
    zip_stat_t written;
    need(zip_close(archive) == 0 && zip_source_stat(buffer.get(), &written) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(written.size, 0);
    need(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

}  // namespace freebody
