// The bodies that a link names.
#pragma once

#include <variant>

#include "physics/model.hpp"

namespace freebody {

/// Calls `visit` with each index, which may be `the_world`, and may change it if the link is not const.
template <class AnyLink, class Visit>
void each_body_of(AnyLink& link, Visit visit) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.ends; }) {
                for (auto& end : kind.ends) visit(end.body);
            } else if constexpr (requires { kind.bodies; }) {
                for (auto& body : kind.bodies) visit(body);
            } else {
                visit(kind.body);
            }
            if constexpr (requires { kind.over; }) {
                for (auto& pulley : kind.over) visit(pulley.anchor.body);
            }
        },
        link.kind);
}

}  // namespace freebody
