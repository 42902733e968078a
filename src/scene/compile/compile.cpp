#include <algorithm>
#include <memory>
#include <utility>

#include "physics/start.hpp"
#include "scene/compile/deal.hpp"
#include "scene/compile/steps.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Sections open_sections(Compilation& work, const Scene& scene) {
    refuse_other_formats(scene);
    const Fields top(work, scene.root, scene_table(), "");
    if (!top.has("freebody")) top.refuse("", R"(the key "freebody" is missing; a scene starts with "freebody": 2)");
    return {top, top.section("world"), &top.named("parameters")};
}

void warn_of_overlaps(Compilation& work) {
    constexpr std::size_t max = 10;
    const std::vector<std::string>& names = work.words.names.bodies;
    const std::vector<Overlap> overlaps = starting_overlaps(work.model);
    std::vector<Problem>& warnings = work.setup.warnings;
    for (std::size_t i = 0; i < std::min(max, overlaps.size()); ++i) {
        const Overlap& overlap = overlaps[i];
        warnings.push_back(
            {"bodies " + in_quotes(names[overlap.first]) + " and " + in_quotes(names[overlap.second]),
             "they overlap by " + format_rounded(overlap.depth, 3) + " m at the start, and are eased apart"});
    }
    if (overlaps.size() > max_overlaps(work.model)) {
        warnings.push_back({"bodies", "too many start in the same place to be eased apart, so the scene will not run"});
    } else if (overlaps.size() > max) {
        warnings.push_back({"bodies", std::to_string(overlaps.size() - max) + " more pairs overlap"});
    }
}

/// None unless it is an assignment whose section is sound.
std::optional<Deal> deal_in(const Scene& scene) {
    if (scene.root.find("assignment") == nullptr) return std::nullopt;
    Compilation work;
    const Sections sections = open_sections(work, scene);
    add_parameters_and_gravity(work, sections);
    add_parameter_ranges(work, sections);
    const std::optional<AssignmentRules> rules = drawing_rules(work, sections);
    if (!rules || rules->unknowns.empty()) return std::nullopt;
    return deal_for(scene, *rules);
}

void open_lists(Sections& sections) {
    const Fields& top = sections.scene;
    const Value::List* bodies = top.raw("bodies").list();
    if (bodies != nullptr && bodies->size() > limits::bodies) throw BadInput("bodies", limits::too_many_bodies);
    sections.groups = top.list("groups");
    sections.bodies = top.list("bodies");
    sections.links = top.list("links");
    sections.effectors = top.list("effectors");
    sections.scenery = top.list("scenery");
}

void add_physics(Compilation& work, Sections& sections) {
    work.setup.title = sections.scene.text("title");
    work.setup.notes = sections.scene.text("notes");
    open_lists(sections);
    add_names(work, sections);
    add_parameters_and_gravity(work, sections);
    add_world(work, sections);
    add_bodies(work, sections);
    place_entities(work, sections);
    add_drives(work, sections);
    add_contacts(work, sections);
    add_links(work, sections);
    add_effectors(work, sections);
    finish_thin_bodies(work, sections);
    add_scenery(work, sections);
    add_weather(work, sections);
    add_goal(work, sections);
}

enum class Overlaps : std::uint8_t { ignored, warned_of };

Compilation take_steps(const Scene& scene, std::optional<Deal>& deal, Overlaps overlaps) {
    Compilation work;
    Sections sections = open_sections(work, scene);
    add_physics(work, sections);
    if (deal) {
        work.words.parameters = deal->samples.front().words.parameters;
        work.words.gravity = deal->samples.front().words.gravity;
        sections.parameters = &deal->common.root.members_at("parameters");
        sections.samples = deal->samples;
    }
    add_duration(work, sections);
    add_view(work, sections);
    add_measures(work, sections);
    add_instruments(work, sections);
    add_graphs(work, sections);
    add_sweep(work, sections);
    add_parameter_ranges(work, sections);
    add_assignment(work, sections, scene);
    add_puzzle(work, sections);
    add_lesson(work, sections);
    if (work.setup.assignment) work.words.hidden = work.setup.assignment->hidden;
    if (overlaps == Overlaps::warned_of && work.faults == 0) warn_of_overlaps(work);
    return work;
}

Compilation work_out_dealt(const Scene& scene, Overlaps overlaps) {
    std::optional<Deal> deal = deal_in(scene);
    Compilation work = take_steps(deal ? deal->own : scene, deal, overlaps);
    if (deal && (!work.problems.empty() || overlaps == Overlaps::warned_of)) {
        Compilation common = take_steps(deal->common, deal, overlaps);
        withhold_figures(work.problems, common.problems);
        // Even that there is a warning would tell of the student's own numbers.
        withhold_figures(common.setup.warnings, work.setup.warnings);
        work.setup.warnings = std::move(common.setup.warnings);
    }
    return work;
}

/// Of an assignment, with each unknown at that share of its range.
std::vector<Problem> problems_at(const Scene& scene, const std::vector<double>& shares) {
    std::optional<Deal> deal = deal_in(scene);
    if (!deal || deal->unknowns.size() != shares.size()) return {};
    return take_steps(dealt_at(scene, *deal, shares), deal, Overlaps::ignored).problems;
}

void refuse_unless_sound_for_all(const Scene& before, const Scene& after) {
    const std::optional<Deal> deal = deal_in(after);
    if (!deal) return;
    const std::vector<std::vector<double>> extremes = extreme_shares(deal->unknowns.size());
    for (std::size_t i = 0; i < extremes.size(); ++i) {
        std::vector<Problem> problems = problems_at(after, extremes[i]);
        if (problems.empty() || !problems_at(before, extremes[i]).empty()) continue;
        const std::vector<Problem> opposite = problems_at(after, extremes[extremes.size() - 1 - i]);
        withhold_figures(problems, opposite);
        if (opposite.empty()) {
            for (Problem& problem : problems) problem.cause = "with some students' numbers, " + problem.cause;
        }
        throw BadInput(std::move(problems));
    }
}

}  // namespace

std::optional<double> stated_format(const Scene& scene) {
    const Value* stated = scene.root.find("freebody");
    if (stated != nullptr && stated->number() != nullptr) return *stated->number();
    return stated != nullptr && stated->text() != nullptr ? parse_number(trim(*stated->text())) : std::nullopt;
}

void refuse_other_formats(const Scene& scene) {
    if (scene.root.object() == nullptr) {
        throw BadInput(R"(this is not a scene, which starts with {"freebody": 2, but )" + shown(scene.root));
    }
    const Value* stated = scene.root.find("freebody");
    if (stated == nullptr) return;
    const std::optional<double> version = stated_format(scene);
    if (version == format_version) return;
    if (version > format_version) {
        throw BadInput("freebody", "the file is in format " + format_number(*version) +
                                       ", which is newer than the format 2 that this release reads; update Freebody");
    }
    throw BadInput("freebody", "the format's version must be 1 or 2, not " + shown(*stated));
}

Compilation work_out_parameters(const Scene& scene) {
    Compilation work;
    add_parameters_and_gravity(work, open_sections(work, scene));
    return work;
}

Compilation work_out_names(const Scene& scene) {
    Compilation work;
    Sections sections = open_sections(work, scene);
    open_lists(sections);
    add_names(work, sections);
    return work;
}

Compilation work_out(const Scene& scene) { return work_out_dealt(scene, Overlaps::ignored); }

Setup compile(const Scene& scene) {
    Compilation work = work_out_dealt(scene, Overlaps::warned_of);
    if (work.faults > 0) throw BadInput(std::move(work.problems));
    Setup setup = std::move(work.setup);
    setup.names = work.words.names;
    setup.model = std::make_shared<const Model>(std::move(work.model));
    setup.vocabulary = std::make_shared<const Vocabulary>(std::move(work.words));
    return setup;
}

Setup compile_change(const Scene& before, const Scene& after) {
    refuse_unless_sound_for_all(before, after);
    return compile(after);
}

}  // namespace freebody
