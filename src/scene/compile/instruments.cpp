#include "scene/instruments.hpp"

#include <algorithm>

#include "scene/compile/steps.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_instruments = 64;

std::vector<int> bodies_of(const Fields& fields) {
    std::vector<int> bodies;
    if (!fields.has("bodies")) return bodies;
    for (const std::string& name : fields.names("bodies")) bodies.push_back(fields.body("bodies", Value{name}));
    std::sort(bodies.begin(), bodies.end());
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return bodies;
}

Anchor point_of(const Fields& fields, std::string_view key) {
    if (fields.has(key)) return anchor_of(fields, key, fields.raw(key));
    fields.refuse(key, "it is missing; give a body's name or a point [x, y, z]");
    return {};
}

ForceDiagram diagram_of(const Fields& fields) {
    ForceDiagram diagram{.bodies = bodies_of(fields),
                         .in_scene = fields.flag("arrows"),
                         .inset = fields.flag("diagram"),
                         .net = fields.flag("net"),
                         .components = fields.flag("components"),
                         .tilt = fields.stated_number("tilt"),
                         .torques = fields.has("torques") ? fields.flag("torques") : fields.has("torques_about"),
                         .partners = fields.flag("partners"),
                         .predict = fields.flag("predict")};
    if (fields.has("torques_about")) diagram.torques_about = point_of(fields, "torques_about");
    return diagram;
}

Bars momentum_bars(Conserved of, const Fields& fields) {
    Bars bars{of, bodies_of(fields)};
    if (fields.takes("about")) bars.about = fields.vector("about");
    if (const std::string_view axis = fields.word("axis"); axis != "auto") bars.axis = axis[0] - 'x';
    return bars;
}

std::optional<int> probe_of(const Compilation& work, const Fields& fields) {
    if (!fields.has("body")) return std::nullopt;
    const int body = fields.body("body");
    if (body != the_world && !work.model.bodies[body].active) fields.warn("body", "it is passive, so nothing is drawn");
    return body;
}

Instrument instrument_of(const Compilation& work, const Fields& fields) {
    const std::string_view type = fields.variant();
    if (type == "forces") return diagram_of(fields);
    if (type == "energy") {
        return Bars{Conserved::energy,    bodies_of(fields),     {}, fields.stated_number("zero"),
                    fields.flag("earth"), fields.flag("springs")};
    }
    if (type == "momentum") return momentum_bars(Conserved::momentum, fields);
    if (type == "angular_momentum") return momentum_bars(Conserved::angular_momentum, fields);
    if (type == "centre_of_mass") return CentreOfMass{bodies_of(fields)};
    if (type == "trail") return Trail{bodies_of(fields)};
    if (type == "strobe") return Strobe{bodies_of(fields), fields.stated_number("interval")};
    if (type == "ruler") return Ruler{two_ends_of(fields)};
    if (type == "protractor") return Protractor{point_of(fields, "at"), two_ends_of(fields)};
    if (type == "photogate") return Photogate{fields.vector("position"), fields.direction("direction")};
    if (type == "pressure") return PressureProbe{point_of(fields, "at")};
    if (type == "energy_diagram") {
        const std::string_view axis = fields.word("axis");
        return EnergyDiagram{probe_of(work, fields), axis == "auto" ? std::nullopt : std::optional(axis[0] - 'x')};
    }
    if (type == "field") return FieldPicture{probe_of(work, fields)};
    if (type == "swept_area")
        return SweptArea{fields.body("body"), point_of(fields, "about"), fields.stated_number("interval")};
    return ReferenceFrame{fields.body("body")};
}

}  // namespace

void add_instruments(Compilation& work, const Sections& sections) {
    const std::vector<Fields> list = sections.scene.list("instruments");
    if (sections.scene.is_too_long("instruments", list.size(), max_instruments)) return;
    InstrumentSettings settings;
    for (const Fields& fields : list) {
        if (!fields.has_variant()) continue;
        if (fields.variant() == "frame" && find_instrument<ReferenceFrame>(settings) != nullptr)
            fields.refuse("", "a scene is seen from one frame at a time");
        if (fields.variant() == "energy_diagram" && find_instrument<EnergyDiagram>(settings) != nullptr)
            fields.refuse("", "there is room for only one energy diagram");
        settings.all.push_back(instrument_of(work, fields));
    }
    if (!settings.all.empty()) work.setup.instruments = std::make_shared<const InstrumentSettings>(std::move(settings));
}

}  // namespace freebody
