#include "scene/lesson.hpp"

#include <algorithm>

#include "scene/assignment.hpp"
#include "scene/compile/steps.hpp"
#include "scene/text.hpp"
#include "scene/topics.hpp"

namespace freebody {
namespace {

std::optional<Lesson::Slider> slider_of(const Compilation& work, const Sections& sections, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string name(trim(fields.text("parameter")));
    const std::string label = fields.text("label");
    if (!watch.all_well()) return std::nullopt;
    return fields.attempt("parameter", [&] {
        const auto index = static_cast<std::size_t>(ranged_parameter(work, sections, name, "a slider"));
        return Lesson::Slider{index, label.empty() ? name : label};
    });
}

/// A measure goes with the body that it reads, so a claim that has lost its own is no reason to refuse the scene.
std::optional<std::size_t> measure_of(const Compilation& work, const Sections& sections, const Fields& fields,
                                      const std::string& name) {
    std::vector<std::string> names;
    for (const Member& member : sections.scene.named("measures")) names.push_back(member.key);
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    fields.warn("measure", "the claim is left out, since there is no measure called " + in_quotes(name) +
                               suggestion(work.words, name, {names}));
    return std::nullopt;
}

std::optional<Lesson::Claim> claim_of(const Compilation& work, const Sections& sections, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string name(trim(fields.text("measure")));
    const std::optional<std::size_t> measure =
        watch.all_well() ? measure_of(work, sections, fields, name) : std::nullopt;
    if (!measure) return std::nullopt;
    Lesson::Claim claim{*measure};
    claim.label = fields.has("label") ? fields.text("label") : name;
    claim.shown = fields.text("shown");
    claim.within = fields.number("within");
    const auto theory = [&] {
        if (!fields.has("equals")) throw BadInput("it is missing; give what theory says, as a formula of parameters");
        return number_aside(work.words, fields.raw("equals"), std::nullopt);
    };
    claim.value = fields.attempt("equals", theory).value_or(0);
    return claim;
}

/// In an assignment it holds every student's, so that its size tells nobody their numbers.
LessonStage common_stage(const Compilation& work, const Sections& sections, const Fields& fields) {
    std::optional<LessonStage> all;
    for (Compilation& sample : sections.samples) {
        const FaultWatch watch(sample);
        const LessonStage own = stage_of(sample, fields.within(sample));
        if (!watch.all_well()) continue;
        if (!all) all = own;
        for (int axis = 0; axis < 3; ++axis) {
            const auto [min, max] = std::minmax({all->from[axis], all->to[axis], own.from[axis], own.to[axis]});
            all->from[axis] = min;
            all->to[axis] = max;
        }
    }
    return all ? *all : stage_of(work, fields);
}

}  // namespace

LessonStage stage_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const LessonStage stage{fields.vector("from"), fields.vector("to"), fields.number("turn"), fields.number("tilt")};
    const double size = length(stage.to - stage.from);
    if (watch.all_well() && !(size > 1e-9 * length(stage.from) && size < infinity))
        fields.refuse("to", "the two corners must be apart, by a distance that can be measured");
    if (watch.all_well() && std::abs(stage.pitch) > pi / 2) fields.refuse("tilt", "it must be from -90° to 90°");
    return stage;
}

void add_lesson(Compilation& work, const Sections& sections) {
    const std::optional<Fields> stated = sections.scene.stated_section("lesson");
    if (!stated) return;
    const Fields& fields = *stated;
    Lesson lesson{.unit = static_cast<int>(fields.stated_number("unit").value_or(0)),
                  .order = fields.number("order"),
                  .picture = fields.number("picture"),
                  .question = fields.text("question"),
                  .derivation = fields.text("derivation"),
                  .approximation = fields.text("approximation")};
    if (fields.has("stage")) lesson.stage = common_stage(work, sections, fields.section("stage"));
    for (const Fields& entry : fields.list("sliders")) {
        const std::optional<Lesson::Slider> slider = slider_of(work, sections, entry);
        if (!slider) continue;
        const auto same = [&](const Lesson::Slider& other) { return other.parameter == slider->parameter; };
        if (std::any_of(lesson.sliders.begin(), lesson.sliders.end(), same))
            entry.refuse("parameter", "it has a slider already");
        if (!is_hidden(work.setup, work.setup.parameters[slider->parameter].name)) lesson.sliders.push_back(*slider);
    }
    for (const Fields& entry : fields.list("claims")) {
        if (std::optional<Lesson::Claim> claim = claim_of(work, sections, entry))
            lesson.claims.push_back(std::move(*claim));
    }
    if (work.setup.assignment) lesson.claims.clear();
    if (fields.has("topics")) lesson.topics = fields.names("topics");
    for (const std::string& id : lesson.topics) {
        const Topic* topic = find_topic(id);
        if (topic == nullptr)
            fields.refuse("topics", in_quotes(id) + R"( is no topic of the course, such as "3.5" or "C 2.9")");
        if (topic != nullptr && lesson.unit == 0) lesson.unit = topic->unit();
    }
    fields.text("keywords");
    const Fields teacher = fields.section("teacher");
    lesson.teacher = {teacher.text("aim"), teacher.text("mistake"), teacher.number("minutes")};
    add_questions(work, sections, fields, lesson);
    work.setup.lesson = std::make_shared<const Lesson>(std::move(lesson));
}

}  // namespace freebody
