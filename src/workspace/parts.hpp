// The state of features that this layer must not know, found by its type.
#pragma once

#include <map>
#include <memory>
#include <typeindex>

namespace freebody {

/// Only a layer that may include a part's header can name it, so the build decides who reaches what.
class Parts {
public:
    /// It is made on first use.
    template <class Part>
    Part& get() const {
        std::shared_ptr<void>& held = all_[typeid(Part)];
        if (!held) held = std::make_shared<Part>();
        return *static_cast<Part*>(held.get());
    }

private:
    mutable std::map<std::type_index, std::shared_ptr<void>> all_;
};

}  // namespace freebody
