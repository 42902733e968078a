#include "scene/unicode.hpp"

#ifdef __EMSCRIPTEN__

/// From web/imports.js. It gives the size of what it wrote.
extern "C" std::size_t write_lower_case(const char* text, std::size_t size, char* into, std::size_t room);

std::string freebody::lower_case(std::string_view text) {
    std::string lower(5 * text.size(), 0);  // lower case is at most 1.5 times as long, and the normal form 3 times
    lower.resize(write_lower_case(text.data(), text.size(), lower.data(), lower.size()));
    return lower;
}

#else

#include <unicode/locid.h>
#include <unicode/normalizer2.h>

#include <new>

std::string freebody::lower_case(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getNFCInstance(status);
    if (form == nullptr) throw std::bad_alloc();
    std::string lower;
    return form->normalize(icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()), status)
        .toUTF8String(lower);
}

#endif
