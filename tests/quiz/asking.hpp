// One question on a scene with its own numbers.
#pragma once

#include <gmock/gmock.h>

#include "quiz/grading.hpp"
#include "scene/file/bytes.hpp"
#include "scene/file/json.hpp"
#include "scene/path.hpp"

namespace freebody::test {

/// A crate of 2 kg at 4 m/s, where μ is 0.4: it stops after 1.0204 s and 2.0408 m.
inline Scene skid() { return read_scene(read_bytes(SKID_PROBLEM)).scene; }

inline Scene asking(Scene scene, const std::string& question) {
    make_at(scene.root, {"lesson", "questions"}) = parse_json("[" + question + "]");
    return scene;
}

class Asked {
public:
    explicit Asked(const Scene& scene, std::size_t index = 0)
        : paper(paper_at(scene, {}, {})), question(paper.questions.at(index)), key(key_for(paper, question)) {}

    Grade grade(const std::string& answer) const { return freebody::grade(paper, question, key, answer); }

    void expect_right(std::initializer_list<std::string> answers) const {
        for (const std::string& answer : answers)
            EXPECT_EQ(grade(answer).score, 1) << answer << ": " << grade(answer).reply;
    }

    void expect_wrong(const std::string& answer, const std::string& reply) const {
        EXPECT_EQ(grade(answer).score, 0) << answer;
        EXPECT_THAT(grade(answer).reply, testing::HasSubstr(reply)) << answer;
    }

    std::string refusal(const std::string& answer) const {
        try {
            refuse_unreadable(paper, question, answer);
            return "";
        } catch (const BadInput& bad) {
            return bad.what();
        }
    }

    Paper paper;
    Question question;
    AnswerKey key;
};

}  // namespace freebody::test
