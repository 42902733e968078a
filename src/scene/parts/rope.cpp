#include <algorithm>
#include "scene/parts/shared.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

const Table* spool_table() {
    using keys::Key, keys::body, keys::not_negative, keys::number, keys::positive, keys::table;
    return table(
        "spool",
        {body("The end that the rope is wound on, about that body's own z."),
         number("radius", "Radius", dimensions::length, positive, "At which it is wound.").otherwise("the body's"),
         number("wound", "Rope on it", dimensions::length, not_negative,
                "When it runs out, the rope hangs from its knot, then winds up the other way.")
             .otherwise("endless"),
         Key("clockwise", "Unwinds clockwise", Holds::flag, "Seen from its +z.")
             .otherwise("whichever makes the rope more nearly upright or level")});
}

std::vector<Pulley> pulleys_of(const Compilation& work, const Fields& fields) {
    std::vector<Pulley> pulleys;
    const Value& over = fields.raw("over");
    if (over.list() == nullptr) {
        if (fields.has("over")) fields.refuse("over", "a list of pulleys in [ ] is needed, not " + shown(over));
        return pulleys;
    }
    if (!over.list()->empty() && over.list()->front().number() != nullptr) {
        fields.refuse("over", "it lists pulleys, so one point is written [[x, y, z]]");
        return pulleys;
    }
    for (const Value& value : *over.list()) {
        const Pulley pulley{anchor_of(fields, "over", value), value.text() != nullptr};
        const int body = pulley.anchor.body;
        const bool known = pulley.wheel && body != the_world && work.body_sound[body];
        if (known && !std::holds_alternative<Cylinder>(work.model.bodies[body].shape)) {
            fields.refuse("over",
                          shown(value) + R"( is not a cylinder; for an ideal pulley on it, write {"body", "at"})");
        }
        pulleys.push_back(pulley);
    }
    return pulleys;
}

void add_spool(const Compilation& work, const Fields& owner, std::string_view key, Rope& rope) {
    if (!owner.has(key)) return;
    const FaultWatch watch(work);
    const Fields fields = owner.section(key);
    const int body = fields.body("body");
    Spool spool{fields.stated_number("radius").value_or(0), fields.stated_number("wound").value_or(infinity)};
    if (fields.has("clockwise")) spool.clockwise = fields.flag("clockwise");
    if (!watch.all_well()) return;
    const std::string name = in_quotes(work.words.names.bodies[body]);
    const int end = rope.ends[0].body == body ? 0 : 1;
    if (rope.ends[end].body != body) return fields.refuse("body", name + " is not at either end of this rope");
    if (rope.spools[end]) return fields.refuse("body", name + " is the first spool already; name the other end's body");
    const Shape& shape = work.model.bodies[body].shape;
    if (!fields.has("radius")) {
        if (const auto* cylinder = std::get_if<Cylinder>(&shape)) spool.radius = cylinder->radius;
        if (const auto* sphere = std::get_if<Sphere>(&shape)) spool.radius = sphere->radius;
        if (spool.radius == 0) return fields.refuse("radius", "it is needed, because " + name + " is not round");
    }
    rope.spools[end] = spool;
}

void warn_of_rough_posts(const Compilation& work, const Fields& fields, const Rope& rope) {
    for (const Pulley& pulley : rope.over) {
        if (!pulley.wheel || !is_rough_post(work.model.bodies[pulley.anchor.body])) continue;
        fields.warn("over", "the rope slides freely over " + in_quotes(work.words.names.bodies[pulley.anchor.body]) +
                                R"(, whose friction acts only on bodies; give the rope its own "friction", or 0)");
    }
}

LinkKind compile_rope(Compilation& work, const Fields& fields, const Lifetime& life) {
    const FaultWatch watch(work);
    Rope rope{ends_of(work, fields), fields.stated_number("length"), pulleys_of(work, fields)};
    rope.friction = friction_of(work, fields).value_or(Friction{});
    rope.turns = static_cast<int>(fields.number("turns"));
    const bool has_wheel =
        std::any_of(rope.over.begin(), rope.over.end(), [](const Pulley& pulley) { return pulley.wheel; });
    if (watch.all_well() && !has_wheel && (rope.friction != Friction{} || rope.turns > 0))
        fields.warn(rope.turns > 0 ? "turns" : "friction", R"(it is ignored, because there is no cylinder in "over")");
    if (watch.all_well() && !fields.has("friction")) warn_of_rough_posts(work, fields, rope);
    for (const char* key : {"spool", "second_spool"}) {
        if (watch.all_well()) add_spool(work, fields, key, rope);
    }
    std::vector<Anchor> points(rope.ends.begin(), rope.ends.end());
    for (const Pulley& pulley : rope.over) points.push_back(pulley.anchor);
    if (watch.all_well()) check_span(work, fields, {rope, life}, points, rope.length);
    return rope;
}

}  // namespace

LinkType type_of(std::type_identity<Rope> /*kind*/) {
    using keys::Key, keys::end_table, keys::positive;
    const Table* spool = spool_table();
    return {"rope",
            "tension",
            {ends_key(), length_key(positive, "Along its path, when taut."),
             Key("over", "Over", Holds::ends, "The pulleys that it passes, in order.")
                 .of(dimensions::length)
                 .with(end_table()),
             keys::friction().otherwise("none; it acts on each cylinder that cannot turn, by the capstan law"),
             Key("turns", "Extra turns", Holds::whole_number, "Whole ones, round each cylinder that it passes.")
                 .of(dimensions::plain, {.min = 0, .max = 100})
                 .fallback("0")
                 .rare(),
             Key("spool", "Spool", Holds::section, "Winds one end on its body.").with(spool).rare(),
             Key("second_spool", "Second spool", Holds::section, "Winds the other end too.").with(spool).rare()},
            compile_rope,
            span_readings()};
}

}  // namespace freebody
