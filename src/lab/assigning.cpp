#include "lab/assigning.hpp"

#include <algorithm>
#include <utility>

#include "lab/answer_code.hpp"
#include "lab/dependence.hpp"
#include "lab/free_body.hpp"
#include "lab/giveaways.hpp"
#include "lab/sensing.hpp"
#include "math/scramble.hpp"
#include "scene/assignment.hpp"
#include "scene/graphs.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A heap of bodies would give a list that nobody can read; a teacher names the ones that matter.
constexpr std::size_t max_bodies = 8;

std::vector<Reading> forces_on(const Model& model, int body) {
    if (!has_dynamics(model.bodies[body])) return {};
    std::vector<Reading> forces{{Quantity::force, body}};
    const auto add = [&](Cause cause, int source = -1) {
        forces.push_back({Quantity::force, body, no_axis, cause, source});
    };
    for (const Cause cause : {Cause::weight, Cause::normal, Cause::friction}) add(cause);
    if (model.bodies[body].drive) add(Cause::drive);
    if (model.world.air.resistance) add(Cause::drag);
    if (model.world.air.buoyancy) add(Cause::buoyancy);
    if (model.world.gravitation > 0) add(Cause::gravitation);
    for (int i = 0; i < std::ssize(model.links); ++i) {
        const std::vector<int> held = bodies_on(model.links[i]);
        if (std::find(held.begin(), held.end(), body) != held.end()) add(Cause::link, i);
    }
    for (int i = 0; i < std::ssize(model.effectors); ++i) {
        if (may_act_on(model.effectors[i], body)) add(Cause::effector, i);
    }
    return forces;
}

/// Those of `OWNER.END` that are readings in this scene.
std::vector<std::string> existing(const Setup& setup, const std::vector<std::string>& owners,
                                  const std::vector<std::string>& ends) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(owners.size(), max_bodies); ++i) {
        for (const std::string& end : ends) {
            try {
                const std::string name = owners[i] + "." + end;
                parse_column(setup, name);
                names.push_back(name);
            } catch (const BadInput&) {
                continue;
            }
        }
    }
    return names;
}

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// What its author graphs is what a scene is about.
bool graphs_any(const Setup& setup, const std::vector<std::string>& names) {
    return setup.graphs && std::any_of(setup.graphs->all.begin(), setup.graphs->all.end(), [&](const GraphPlan& graph) {
               const auto uses = [](const std::string& curve, const std::string& name) {
                   return curve.find(name) != std::string::npos;
               };
               return std::find_first_of(graph.y.begin(), graph.y.end(), names.begin(), names.end(), uses) !=
                      graph.y.end();
           });
}

Value list_of(const std::vector<std::string>& texts) {
    Value::List list;
    for (const std::string& text : texts) list.push_back({text});
    return {list};
}

Value section_for(const AssignmentPlan& plan) {
    Value::List hidden;
    for (const AssignmentPlan::Hidden& each : plan.hidden) {
        Value entry;
        entry.set("parameter", {each.parameter});
        if (!trim(each.min).empty()) entry.set("min", {std::string(trim(each.min))});
        if (!trim(each.max).empty()) entry.set("max", {std::string(trim(each.max))});
        if (!each.asked) entry.set("asked", {false});
        hidden.push_back(std::move(entry));
    }
    const std::uint64_t bits = scrambled(scrambled(0, plan.salt), fold(plan.group));
    const std::string seed = seed_text(bits);
    Value section;
    if (!trim(plan.instructions).empty()) section.set("instructions", {std::string(trim(plan.instructions))});
    section.set("hidden", {hidden});
    section.set("readings", list_of(plan.readings));
    section.set("locked", {plan.locked});
    if (plan.noise > 0) section.set("noise", {plan.noise});
    section.set("tolerance", {plan.tolerance});
    section.set("seed", {seed});
    section.set("marking_key",
                {marking_key_for(seed, trim(plan.password).empty() ? new_teacher_key() : plan.password)});
    return section;
}

void try_extremes(const Scene& plain, const std::vector<Unknown>& unknowns) {
    for (const std::vector<double>& shares : extreme_shares(unknowns.size())) {
        Scene trial = plain;
        std::string values;
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            const Unknown& unknown = unknowns[i];
            const double value = shares[i] > 0 ? unknown.max : unknown.min;
            set_parameter(trial, unknown.name, value);
            values += (i > 0 ? ", " : "") + unknown.name + " = " + with_unit_text(value, unknown.unit);
        }
        try {
            compile(trial);
        } catch (const BadInput& bad) {
            const Problem& first = bad.problems().front();
            throw BadInput("a student could get " + values, first.place + ": " + first.cause);
        }
    }
}

bool can_be_drawn(const Setup& setup, const std::string& formula) {
    return !uses_hidden(setup, formula) && may_see(setup, parse_column(setup, formula));
}

void keep_visible_graphs(Scene& scene, const Scene& plain, const Setup& setup) {
    Value::List kept;
    for (std::size_t i = 0; setup.graphs && i < setup.graphs->all.size(); ++i) {
        const GraphPlan& graph = setup.graphs->all[i];
        std::vector<std::string> curves = graph.y;
        std::erase_if(curves, [&](const std::string& curve) { return !can_be_drawn(setup, curve); });
        if (curves.empty() || !can_be_drawn(setup, graph.x)) continue;
        kept.push_back((*scene.root.find("graphs")->list())[i]);
        kept.back().set("y", list_of(curves));
    }
    const std::optional<Reading> own =
        kept.empty() ? reading_to_graph(plain, setup, asked_in(*setup.assignment).front()) : std::nullopt;
    if (own) kept.emplace_back().set("y", {reading_name(setup.names, *own)});
    kept.empty() ? scene.root.erase("graphs") : void(scene.root.set("graphs", {kept}));
}

/// Bars and diagrams would be blank, and a ruler that a hidden value places would read it out.
void keep_useful_instruments(Scene& scene, const Setup& setup) {
    Value* instruments = scene.root.find("instruments");
    if (instruments == nullptr) return;
    const AssignmentRules& rules = *setup.assignment;
    std::erase_if(*instruments->list(), [&](Value instrument) {
        const std::string type = *instrument.find("type")->text();
        for (const char* names : {"type", "bodies", "body"}) instrument.erase(names);
        return mentions_any(*setup.vocabulary, instrument, rules.hidden) ||
               !hidden_from_instrument(setup, type).empty();
    });
}

/// A sweep's axes and fit are the method that students are to find for themselves.
void drop_the_answers(Scene& scene, Setup setup) {
    scene.root.erase("sweep");
    keep_visible_measures(setup);
    if (Value* measures = scene.root.find("measures")) {
        std::erase_if(*measures->object(), [&](const Member& member) {
            return std::none_of(setup.measures.begin(), setup.measures.end(),
                                [&](const Measure& measure) { return measure.name == member.key; });
        });
    }
    if (Value* lesson = scene.root.find("lesson")) {
        for (const char* key : {"question", "claims", "derivation", "approximation", "teacher"}) lesson->erase(key);
    }
}

/// `Forces (cart.F.net, cart.F.weight, …), Momentum (cart.px)`; empty if no reading depends on it.
std::string sets_that_tell(const Scene& plain, const Setup& setup, const Unknown& unknown) {
    constexpr std::size_t max_named = 2;
    std::vector<ReadingSet> sets = reading_sets(setup);
    std::vector<Reading> all;
    const AssignmentPlan::Hidden hidden{unknown.name, format_number(unknown.min), format_number(unknown.max)};
    for (ReadingSet& set : sets) {
        set.names = without_giveaways(set.names, giveaways_among(plain, {hidden}, set.names));
        for (const std::string& name : set.names) all.push_back(parse_column(setup, name).readings.front());
    }
    const std::vector<bool> depends = which_depend_on(plain, setup, unknown, all);
    std::string words;
    std::size_t next = 0;
    for (const ReadingSet& set : sets) {
        std::string named;
        std::size_t count = 0;
        for (const std::string& name : set.names) {
            if (depends[next++] && ++count <= max_named) named += (named.empty() ? "" : ", ") + name;
        }
        if (count > 0)
            words += (words.empty() ? "" : ", ") + set.label + " (" + named + (count > max_named ? ", …)" : ")");
    }
    return words;
}

void refuse_if_unfindable(const Scene& plain, const Setup& setup, const Unknown& unknown) {
    if (unknown.min == unknown.max || may_be_found(plain, setup, unknown)) return;
    const std::string sets = sets_that_tell(plain, setup, unknown);
    throw BadInput("students could not find " + in_quotes(unknown.name) +
                   ", since none of the readings that they may see depends on it; " +
                   (sets.empty() ? "nor does any of the usual others, so hide another parameter"
                                 : "let them see one that does: " + sets));
}

}  // namespace

std::vector<ReadingSet> reading_sets(const Setup& setup) {
    const Model& model = *setup.model;
    std::vector<std::string> bodies;
    std::vector<std::string> forces;
    for (int i = 0; i < std::ssize(model.bodies) && bodies.size() < max_bodies; ++i) {
        if (!can_move(model.bodies[i])) continue;
        bodies.push_back(setup.names.bodies[i]);
        for (const Reading& force : forces_on(model, i)) forces.push_back(reading_name(setup.names, force));
    }
    const auto of_bodies = [&](const std::vector<std::string>& ends) { return existing(setup, bodies, ends); };
    const std::vector<std::string>& links = setup.names.links;
    const std::vector<std::string> rotation = of_bodies({"angle", "wx", "wy", "wz"});
    std::vector<ReadingSet> sets{
        {"Position", joined(of_bodies({"x", "y", "z"}), existing(setup, links, {"length"})), true},
        {"Velocity", of_bodies({"vx", "vy", "vz", "speed"}), true},
        {"Acceleration", of_bodies({"ax", "ay", "az"})},
        {"Rotation", rotation, graphs_any(setup, rotation)},
        {"Forces", joined(forces, existing(setup, links, {"tension"}))},
        {"Momentum", joined(of_bodies({"px", "py", "pz"}), existing(setup, {"momentum"}, {"x", "y", "z"}))},
        {"Energy", joined(of_bodies({"ke"}), existing(setup, {"energy"}, {"kinetic", "potential", "thermal", "work"}))},
        {"Liquids",
         existing(
             setup, setup.names.effectors,
             {"level", "speed", "range", "flow", "speed1", "speed2", "speed3", "pressure1", "pressure2", "pressure3"}),
         true}};
    std::erase_if(sets, [](const ReadingSet& set) { return set.names.empty(); });
    return sets;
}

std::vector<std::string> usual_readings(const Setup& setup) {
    std::vector<std::string> names;
    for (const ReadingSet& set : reading_sets(setup)) {
        if (set.usual) names.insert(names.end(), set.names.begin(), set.names.end());
    }
    return names;
}

std::string_view hidden_from_instrument(const Setup& setup, std::string_view type) {
    if (!setup.assignment) return "";
    const std::vector<Reading>& allowed = setup.assignment->readings;
    const auto hides = [&](Quantity quantity) {
        return std::none_of(allowed.begin(), allowed.end(),
                            [&](const Reading& reading) { return reading.quantity == quantity; });
    };
    const auto hides_all = [&](const Dimension& dimension) {
        return std::none_of(allowed.begin(), allowed.end(),
                            [&](const Reading& reading) { return dimension_of(reading) == dimension; });
    };
    const bool surveys = type == "energy_diagram" || type == "field" || type == "swept_area";
    if (surveys && !setup.assignment->hidden.empty()) return "a value that could be worked out from it";
    if (type == "forces" && hides(Quantity::force)) return "the forces";
    if (type == "energy" && hides_all(dimensions::energy)) return "energy";
    if (type == "momentum" && hides_all(dimensions::momentum)) return "momentum";
    if (type == "angular_momentum" && hides(Quantity::angular_momentum)) return "angular momentum";
    return type == "centre_of_mass" && hides(Quantity::centre_of_mass) ? "the center of mass" : "";
}

double parse_percentage(std::string_view text, double max) {
    std::string digits(trim(text));
    if (digits.ends_with('%')) digits.pop_back();
    std::replace(digits.begin(), digits.end(), ',', '.');
    const std::optional<double> number = parse_number(trim(digits));
    if (!number || *number < 0 || *number > max)
        throw BadInput(in_quotes(text) + " is not a percentage from 0 to " + format_number(max));
    return rounded_to_figures(*number / 100, 12);
}

Scene make_assignment(Scene scene, const AssignmentPlan& plan) {
    if (scene.root.find("assignment") != nullptr)
        throw BadInput("this is an assignment already; start from the scene that it was made from");
    if (std::none_of(plan.hidden.begin(), plan.hidden.end(), [](const auto& each) { return each.asked; }))
        throw BadInput("choose at least one parameter for students to find");
    for (const char* key : {"givens", "questions"}) erase_at(scene.root, {"lesson", key});
    const Scene plain = scene;
    scene.root.set("assignment", section_for(plan));
    const Setup setup = compile(scene);
    try_extremes(plain, setup.assignment->unknowns);
    keep_visible_graphs(scene, plain, setup);
    keep_useful_instruments(scene, setup);
    drop_the_answers(scene, setup);
    const Setup handed_out = compile(scene);
    for (const Unknown& unknown : asked_in(*setup.assignment)) refuse_if_unfindable(plain, handed_out, unknown);
    return scene;
}

std::string doubt_about(const Scene& plain, const Scene& assignment) {
    std::string names;
    for (const std::string& name : inseparable_unknowns(plain, compile(assignment)))
        names += (names.empty() ? "" : " or ") + in_quotes(name);
    if (names.empty()) return "";
    return "students could not find " + names +
           ", since what they may see gives only a ratio or another blend of the hidden values; hide one fewer, or let "
           "them see more";
}

void set_marking_secret(Scene& assignment, std::string_view secret) {
    Value& section = *assignment.root.find("assignment");
    section.set("marking_key", {marking_key_for(*section.text_at("seed"), secret)});
}

}  // namespace freebody
