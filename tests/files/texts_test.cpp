// Bytes as text, and names as keyboards type them.
#include <gmock/gmock.h>

#include "codecs/text_files.hpp"
#include "lab/self_check.hpp"
#include "math/scramble.hpp"
#include "scene/assignment.hpp"

namespace freebody {
namespace {

std::string widened(const std::u32string& points, int width, bool big_endian) {
    std::string bytes;
    for (const char32_t point : points) {
        for (int i = 0; i < width; ++i) bytes += static_cast<char>(point >> 8 * (big_endian ? width - 1 - i : i));
    }
    return bytes;
}

std::string text_from(const std::string& bytes) { return plain_text(decode_text(bytes)); }

TEST(Text, IsReadInAnyOfUnicodesEncodings) {
    const std::string table = "t,a (m/s²)\n0,9.8\nÉté – 30°\n";
    EXPECT_EQ(text_from(table), table);
    EXPECT_EQ(text_from("\uFEFF" + table), table);
    for (const std::u32string mark : {U"", U"\uFEFF"}) {
        for (const int width : {2, 4}) {
            for (const bool big_endian : {false, true})
                EXPECT_EQ(text_from(widened(mark + to_code_points(table), width, big_endian)), table)
                    << width << big_endian;
        }
    }
    EXPECT_EQ(text_from(widened({0xFEFF, 'a', 0xD83C, 0xDF4E}, 2, false)), "a🍎");
}

TEST(Text, IsReadInWindows1252WithASingleOddCharacter) {
    for (const auto& [byte, meant] :
         {std::pair("\xB2", "²"), std::pair("\xB0", "°"), std::pair("\x96", "–"), std::pair("\xE9", "é")}) {
        for (const std::string before : {"", "t,a (m/s", "Zo"}) {
            for (const std::string after : {")\n0,9.8\n1,9.7\n", "\n", "l", ""})
                EXPECT_EQ(text_from(std::string(before).append(byte).append(after)),
                          std::string(before).append(meant).append(after));
        }
    }
}

TEST(Names, AreOneStudentHoweverTheirAccentsAreEncoded) {
    for (const char* typed :
         {"Nguy\u1EC5n", "Nguy\u00EA\u0303n", "Nguye\u0302\u0303n", "NGUY\u1EC4N", "NGUYE\u0302\u0303N"})
        EXPECT_EQ(student_key(typed), "nguy\u1EC5n");
    EXPECT_EQ(student_key("\u1112\u1161\u11AB"), "한");
    EXPECT_EQ(student_key("Әлия"), "әлия");
    EXPECT_EQ(student_key("İPEK ΝΙΚΟΣ Νικος"), "ipekνικοσνικοσ");
}

// Its rule: small letters in the common alphabets, and all else as it was typed.
TEST(Names, KeepTheirNumbersInAnAssignmentOfFormatOne) {
    const auto rules = compile(read_scene(R"({"freebody": 1, "parameters": {"m": {"value": 1, "min": 1, "max": 2}},
        "assignment": {"seed": "x", "hidden": [{"parameter": "m"}]}})")
                                   .scene)
                           .assignment;
    for (const auto& [typed, key] :
         {std::pair("Әлия Ө.", "ӘлияӨ"), std::pair("Əli MƏMMƏD", "ƏlimƏmmƏd"), std::pair("রা\u09DF", "রা\u09DF"),
          std::pair("NGUYỄN Đức", "nguyễnđức"), std::pair("Ａｎｎ Straße", "annstraße")})
        EXPECT_EQ(student_seed(*rules, typed), scrambled(scrambled(0, "x"), key)) << typed;
}

TEST(SelfCheck, PassesHereAndCatchesAWrongResult) {
    EXPECT_TRUE(gives_known_results(known_results()));
    for (KnownResult known : known_results()) {
        known.value *= 1.2;
        EXPECT_FALSE(gives_known_results({known}));
    }
}

}  // namespace
}  // namespace freebody
