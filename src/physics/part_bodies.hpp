// The bodies that a link or an effector names. Each function calls `visit` with each index, which may be `the_world`,
// and which it may change if the part is not const.
#pragma once

#include <type_traits>
#include <variant>

#include "physics/model.hpp"

namespace freebody {

template <class AnyLink, class Visit>
    requires std::is_same_v<std::remove_const_t<AnyLink>, Link>
void each_body_of(AnyLink& link, Visit visit) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.ends; }) {
                for (auto& end : kind.ends) visit(end.body);
            } else if constexpr (requires { kind.bodies; }) {
                for (auto& body : kind.bodies) visit(body);
            } else if constexpr (requires { kind.shafts; }) {
                for (auto& shaft : kind.shafts) {
                    for (auto& body : shaft.bodies) visit(body);
                }
            } else {
                visit(kind.body);
                visit(kind.along);
            }
            if constexpr (requires { kind.over; }) {
                for (auto& pulley : kind.over) visit(pulley.anchor.body);
            }
        },
        link.kind);
}

/// `visit_link` gets the links whose lengths it reads. A field or a liquid, which acts on whatever comes, names none.
template <class AnyEffector, class Visit, class VisitLink>
void each_part_of(AnyEffector& effector, Visit visit, VisitLink visit_link) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.body; }) visit(kind.body);
            if constexpr (requires { kind.observed; }) {
                for (auto& each : kind.observed)
                    each.of == Observed::Of::length ? visit_link(each.subject) : visit(each.subject);
            }
        },
        effector.kind);
}

/// With those of the links that it reads.
template <class Visit>
void each_body_of(const Model& model, const Effector& effector, Visit visit) {
    each_part_of(effector, visit, [&](int link) { each_body_of(model.links[link], visit); });
}

}  // namespace freebody
