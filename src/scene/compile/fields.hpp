// One object of a scene, read through the property table.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "scene/compile/compilation.hpp"
#include "scene/properties.hpp"

namespace freebody {

/// A value that is missing or faulty is recorded as a problem and read as a harmless stand-in, so that reading goes on.
class Fields {
public:
    Fields(Compilation& work, const Value& object, const Table& table, std::string place);

    /// The word of its variant, as `sphere`; else its table's noun.
    std::string_view variant() const { return table_->noun; }

    /// Whether its variant is known, so that its keys can be read. If not, that is a problem.
    bool has_variant() const;

    /// From now on `pose`, `point` and `direction` are written in these axes, and come out in the world's.
    void set_axes(const Pose& axes) { axes_ = axes; }
    Vec3 in_world(const Vec3& point) const { return axes_ ? to_world(*axes_, point) : point; }

    /// The same object, read with another's parameters. Its problems are then that one's.
    Fields within(Compilation& other) const {
        Fields copy = *this;
        copy.work_ = &other;
        return copy;
    }

    const Model& model() const { return work_->model; }  ///< so far

    bool takes(std::string_view key) const { return find_property(*table_, key) != nullptr; }
    bool has(std::string_view key) const { return object_->find(key) != nullptr; }

    /// As typed; else the default; else null.
    const Value& raw(std::string_view key) const;

    bool flag(std::string_view key) const;
    std::string text(std::string_view key) const;
    std::string_view word(std::string_view key) const;  ///< as the table spells it

    /// The place of its word among those of the table, which lists them in the order of `Enum`.
    template <class Enum>
    Enum choice(std::string_view key) const {
        return static_cast<Enum>(word_index(key));
    }

    std::optional<Color> stated_color(std::string_view key) const;
    double number(std::string_view key) const;
    double number(std::string_view key, const Range& range) const;  ///< in a narrower range than the table's
    std::optional<double> stated_number(std::string_view key) const;
    Expr number_in_time(std::string_view key) const;
    Vec3 vector(std::string_view key) const;
    std::array<Expr, 3> vector_in_time(std::string_view key) const;
    // The first of `readings` is the time, and these add those that they name.
    Expr number_of_motion(std::string_view key, std::vector<Reading>& readings) const;
    std::array<Expr, 3> vector_of_motion(std::string_view key, std::vector<Reading>& readings) const;
    std::vector<double> numbers(std::string_view key) const;
    Vec3 point(std::string_view key) const { return in_world(vector(key)); }
    Vec3 direction(std::string_view key) const;  ///< a unit vector
    Vec3 triple(std::string_view key) const;
    Vec3 pair(std::string_view key) const;  ///< as x and z
    Pose pose() const;                      ///< from `position` and `rotation`
    std::vector<std::string> names(std::string_view key) const;

    // A body that cannot be found is `the_world`.
    int body(std::string_view key) const;
    std::array<int, 2> bodies(std::string_view key, std::size_t min) const;

    // The same for `value`, which is an element of the key's list.
    Vec3 vector(std::string_view key, const Value& value) const;
    int body(std::string_view key, const Value& value) const;
    Fields part(std::string_view key, const Value& value) const;

    Fields section(std::string_view key) const;
    std::optional<Fields> stated_section(std::string_view key) const;  ///< none if it is missing or no object

    /// The objects of a list. An element that is none is a problem, and is left out.
    std::vector<Fields> list(std::string_view key) const;

    /// The members of an object whose keys are names.
    const Value::Object& named(std::string_view key) const;
    Fields entry(std::string_view key, const Member& member) const;

    /// An empty key stands for the whole object.
    void refuse(std::string_view key, std::string cause) const;
    void warn(std::string_view key, std::string cause) const;

    /// Refuses the key's list if its `count` is over `max`, and says whether it is.
    bool is_too_long(std::string_view key, std::size_t count, std::size_t max) const;

    /// Runs `work`, and records what it throws as problems of the key.
    template <class Work>
    std::optional<std::invoke_result_t<Work>> attempt(std::string_view key, const Work& work) const {
        try {
            auto result = work();
            for (std::string& doubt : std::exchange(work_->doubts, {})) warn(key, std::move(doubt));
            return result;
        } catch (const BadInput& error) {
            ++work_->faults;
            for (const Problem& problem : error.problems()) refuse(key, problem.cause);
            return std::nullopt;
        }
    }

private:
    const Property& property(std::string_view key) const;
    const Value& needed(std::string_view key) const;
    std::size_t word_index(std::string_view key) const;
    double checked_number(const Value& value, const Property& property) const;
    Vec3 exactly(std::size_t count, std::string_view key) const;
    std::array<Expr, 3> components(std::string_view key, const Value& value, Reach reach,
                                   std::vector<Reading>* readings = nullptr) const;
    std::array<Expr, 3> from_size_and_angle(const std::optional<Dimension>& dimension, Reach reach,
                                            std::vector<Reading>* readings) const;

    Compilation* work_;
    const Value* object_;
    const Table* table_;
    std::string place_;
    std::optional<Pose> axes_;
};

/// Tells whether anything has gone wrong since it was made, so that a check on several values can keep quiet if so.
class FaultWatch {
public:
    explicit FaultWatch(const Compilation& work) : work_(&work), faults_(work.faults) {}
    bool all_well() const { return work_->faults == faults_; }

private:
    const Compilation* work_;
    std::size_t faults_;
};

}  // namespace freebody
