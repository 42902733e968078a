#include "physics/liquids.hpp"
#include "scene/number.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

keys::Keys pipe_keys() {
    using keys::Key, keys::number, keys::position, keys::positive, keys::rotation, keys::table;
    const Table* section =
        table("section",
              {number("radius", "Radius", dimensions::length, positive, "Of the bore.").required(),
               number("length", "Length", dimensions::length, positive, "Of its straight part.").fallback("1"),
               number("height", "Height", dimensions::length, {}, "Of its middle, along the pipe's y.").fallback("0"),
               number("pump", "Pump", dimensions::pressure, {}, "The pressure that a pump at its start adds.")
                   .fallback("0")});
    return {position("Of the inlet. The pipe runs along its +x."),
            rotation(),
            Key("sections", "Sections", Holds::list, "Its straight parts, from the inlet on. Smooth tapers join them.")
                .with(section)
                .required(),
            number("speed", "Speed", dimensions::speed, {}, "Of the liquid in the first section.").fallback("1"),
            number("flow", "Flow rate", combine(dimensions::volume, dimensions::time, -1), {}, "In place of `speed`.")
                .rare(),
            number("pressure", "Pressure", dimensions::pressure, {},
                   "In the middle of the first section, above the atmosphere's.")
                .fallback("10000"),
            liquid_density_key(),
            number("viscosity", "Viscosity", combine(dimensions::pressure, dimensions::time), keys::not_negative,
                   "The flow is laminar, and each straight part loses pressure by Poiseuille's law.")
                .in("Pa·s")
                .fallback("0")};
}

double reynolds_in(const Pipe& pipe, int section) {
    return 2 * pipe.density * std::abs(pipe.flow) / (pi * pipe.sections[section].radius * pipe.viscosity);
}

void check_pressures(const World& world, const Fields& fields, const Pipe& pipe) {
    for (int i = 0; i < std::ssize(pipe.sections); ++i) {
        const double pressure = cut_at(world, pipe, middle_of(pipe, i)).pressure;
        const std::string where = "in section " + std::to_string(i + 1);
        if (!std::isfinite(pressure))
            return fields.refuse("sections", "the speed " + where + " is too great to work with");
        if (const double reynolds = reynolds_in(pipe, i); pipe.viscosity > 0 && reynolds > 2300) {
            return fields.warn("viscosity",
                               where + " the Reynolds number is " + format_rounded(reynolds, 3) +
                                   "; past 2,300 a real flow is turbulent, and loses more than Poiseuille's law says");
        }
        if (pressure >= -atmosphere) continue;
        return fields.warn("pressure", where + " it falls to " + format_rounded(pressure / 1000, 3) +
                                           " kPa, which is below a vacuum; a real liquid would boil there");
    }
}

template <double (*of)(const World&, const Pipe&, int section)>
double of_pipe(const Reading& reading, const Model& model, const Snapshot& now) {
    return now.effectors[reading.subject].exists
               ? of(model.world, std::get<Pipe>(model.effectors[reading.subject].kind), reading.source)
               : 0;
}

double inlet_pressure(const World& world, const Pipe& pipe, int /*section*/) {
    return cut_at(world, pipe, 0).pressure - pipe.sections[0].pump;
}
double outlet_pressure(const World& world, const Pipe& pipe, int /*section*/) {
    return cut_at(world, pipe, length_of(pipe)).pressure;
}
double section_loss(const World& /*world*/, const Pipe& pipe, int section) { return loss_in(pipe, section); }
double section_reynolds(const World& /*world*/, const Pipe& pipe, int section) { return reynolds_in(pipe, section); }

double pump_power(const World& /*world*/, const Pipe& pipe, int /*section*/) {
    double power = 0;
    for (const PipeSection& section : pipe.sections) power += section.pump * pipe.flow;
    return power;
}

template <double PipeCut::*part>
double of_section(const Reading& reading, const Model& model, const Snapshot& now) {
    const Pipe& pipe = std::get<Pipe>(model.effectors[reading.subject].kind);
    return now.effectors[reading.subject].exists ? cut_at(model.world, pipe, middle_of(pipe, reading.source)).*part : 0;
}

EffectorKind compile_pipe(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    constexpr std::size_t max_sections = 100;
    const FaultWatch watch(work);
    Pipe pipe{.pose = fields.pose(), .pressure = fields.number("pressure"), .density = fields.number("density")};
    for (const Fields& section : fields.list("sections"))
        pipe.sections.push_back(
            {section.number("radius"), section.number("length"), section.number("height"), section.number("pump")});
    pipe.viscosity = fields.number("viscosity");
    if (watch.all_well() && (pipe.sections.empty() || pipe.sections.size() > max_sections)) {
        fields.refuse("sections", "a pipe has from 1 to " + std::to_string(max_sections) +
                                      R"(, each as {"radius", "length"}, not )" + std::to_string(pipe.sections.size()));
    }
    if (fields.has("speed") && fields.has("flow")) fields.refuse("flow", R"(give "speed" or "flow", not both)");
    if (pipe.sections.empty()) pipe.sections.emplace_back();
    pipe.flow =
        fields.has("flow") ? fields.number("flow") : fields.number("speed") * pi * square(pipe.sections[0].radius);
    if (watch.all_well()) check_pressures(work.model.world, fields, pipe);
    return pipe;
}

}  // namespace

EffectorType type_of(std::type_identity<Pipe> /*kind*/) {
    return {"pipe",
            "pressure",
            pipe_keys(),
            compile_pipe,
            {flow_reading(),
             {"inlet", Quantity::inlet_pressure, dimensions::pressure, Detail::links, of_pipe<inlet_pressure>},
             {"outlet", Quantity::outlet_pressure, dimensions::pressure, Detail::links, of_pipe<outlet_pressure>},
             {"power", Quantity::pump_power, dimensions::power, Detail::links, of_pipe<pump_power>},
             {"loss", Quantity::section_loss, dimensions::pressure, Detail::links, of_pipe<section_loss>,
              ReadingRow::number},
             {"reynolds", Quantity::section_reynolds, dimensions::plain, Detail::links, of_pipe<section_reynolds>,
              ReadingRow::number},
             {"speed", Quantity::section_speed, dimensions::speed, Detail::links, of_section<&PipeCut::speed>,
              ReadingRow::number},
             {"pressure", Quantity::section_pressure, dimensions::pressure, Detail::links,
              of_section<&PipeCut::pressure>, ReadingRow::number},
             {"area", Quantity::section_area, dimensions::area, Detail::links, of_section<&PipeCut::area>,
              ReadingRow::number}}};
}

}  // namespace freebody
