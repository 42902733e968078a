#include "archive/zip_writer.hpp"

#include <zip.h>

#include <memory>
#include <new>

namespace freebody {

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
