#include "codecs/text_files.hpp"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "codecs/workbook.hpp"
#include "codecs/zip.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

/// Not what a Mac adds beside each file.
bool is_text_member(const std::string& name) {
    const std::filesystem::path path(name);
    const std::string ending = fold(path.extension().string());
    const auto endings = {".csv", ".tsv", ".txt", ".dat", ".log", ".html", ".htm"};
    return std::find(endings.begin(), endings.end(), ending) != endings.end() &&
           !path.filename().string().starts_with('.');
}

/// ICU tells code pages apart by their languages' words, which a table of numbers has none of. So it is asked only
/// about Unicode's encodings, and gives each 10% where it has no evidence.
std::string encoding_of(std::string_view bytes) {
    const std::string ended = std::string(bytes) + '\n';  // or a last é would pass for UTF-8 that was cut short
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), ended.data(), static_cast<std::int32_t>(ended.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        std::string name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > 10) return name;
    }
    return "windows-1252";
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text;
    if (bytes.empty()) return text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding_of(bytes).c_str())
        .toUTF8String(text);
}

std::vector<NamedText> texts_in(std::string_view bytes) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw BadInput("this is an old Office file, or one with a password; save it as .xlsx or CSV");
    if (!is_zip(bytes)) return {{"", decode_text(bytes)}};
    std::vector<NamedText> texts = sheets_in(unzipped(bytes, is_workbook_part));
    if (!texts.empty()) return texts;
    for (const ZipMember& member : unzipped(bytes, is_text_member))
        texts.push_back({member.name, decode_text(member.bytes)});
    if (texts.empty()) throw BadInput("this archive or document holds no table or text file; save it as .xlsx or CSV");
    return texts;
}

}  // namespace freebody
