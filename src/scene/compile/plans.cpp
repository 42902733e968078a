// A level's bin, its pilot, and the plans that use them.
#include "scene/compile/steps.hpp"
#include "scene/level.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_plan_entries = 500;

Plan plan_of(const Fields& fields) {
    Plan plan;
    const std::vector<Fields> parts = fields.list("parts");
    const std::vector<Fields> burns = fields.list("burns");
    if (fields.is_too_long("parts", parts.size() + burns.size(), max_plan_entries)) return plan;
    for (const Fields& entry : parts) {
        PlacedPart& part = plan.parts.emplace_back(
            PlacedPart{entry.choice<PartKind>("part"), entry.vector("position"), entry.number("angle")});
        if (part.kind == PartKind::ink)
            part.shape = {entry.flag("closed"), path_in(entry, "points", entry.raw("points"))};
    }
    for (const Fields& entry : burns)
        plan.burns.push_back({entry.choice<std::size_t>("key"), entry.number("from"), entry.number("until")});
    return plan;
}

/// So that nobody is handed a solution that they could not have made.
void check_budget(const Level& level, const Plan& plan, const Fields& fields, std::string_view key) {
    std::array<double, part_words.size()> left{};
    for (const Level::Stock& stock : level.bin) left.at(static_cast<std::size_t>(stock.kind)) = stock.count;
    left.back() = level.ink;
    for (const PlacedPart& part : plan.parts) {
        double& own = left.at(static_cast<std::size_t>(part.kind));
        own -= part.kind == PartKind::ink ? ink_of(part.shape) : 1;
        if (own < -1e-9)
            return fields.refuse(key, "it uses more " + word_of(part.kind) + (part.kind == PartKind::ink ? "" : "s") +
                                          " than the level allows");
    }
    double fuel = level.pilot ? level.pilot->fuel : 0;
    for (const Burn& burn : plan.burns) fuel -= std::max(0.0, burn.until - burn.from);
    if (fuel < -1e-9) fields.refuse(key, "it burns more fuel than the level allows");
}

}  // namespace

void add_plans(const Compilation& work, const Fields& fields, Level& level) {
    const FaultWatch watch(work);
    for (const Fields& entry : fields.list("bin")) {
        const Level::Stock stock{entry.choice<PartKind>("part"), static_cast<int>(entry.number("count")),
                                 entry.number("size"), entry.number("force"), entry.number("stiffness")};
        for (const Level::Stock& other : level.bin) {
            if (other.kind == stock.kind) entry.refuse("part", "the bin has that already; raise its \"count\"");
        }
        level.bin.push_back(stock);
    }
    level.ink = fields.number("ink");
    if (const std::optional<Fields> pilot = fields.stated_section("pilot")) {
        level.pilot = {pilot->number("thrust"), pilot->number("fuel"), pilot->number("kick"),
                       pilot->choice<Level::Ways>("keys")};
        if (!level.bin.empty() || level.ink > 0) fields.refuse("pilot", "a level has a bin or a pilot, not both");
    }
    level.limits = {fields.stated_number("second_star").value_or(infinity),
                    fields.stated_number("third_star").value_or(infinity)};
    level.plan = plan_of(fields.section("plan"));
    level.shared = plan_of(fields.section("shared"));
    if (!watch.all_well()) return;
    check_budget(level, level.plan, fields, "plan");
    check_budget(level, level.shared, fields, "shared");
}

}  // namespace freebody
