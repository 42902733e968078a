// The trials along one unknown, and the ways to add to them. Whatever tries a value may throw Pending.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "lab/solve/trials.hpp"

namespace freebody::search {

class Scan {
public:
    struct Point {
        double x = 0;
        const Trial* trial = nullptr;

        bool has_value() const { return trial->has_value(); }
        double miss() const { return has_value() ? trial->misses[0] : infinity; }
    };

    Scan(Trials& trials, const Variable& variable) : trials_(&trials), variable_(variable) {}

    const Variable& variable() const { return variable_; }
    Point at(double x);

    /// All that have been tried, in rising order.
    std::vector<Point> points() const;

    /// Tries the whole range. With none, it goes outward from the start until `is_enough`.
    void cover(const std::function<bool()>& is_enough);

    /// Tries more wherever the misses bend too sharply to be followed.
    void follow_bends();

    /// Finds each place where the trials start or stop having a value, and gives the side of it that has one.
    std::vector<double> find_edges();

    /// The last value on the way from `inside` to `outside` that passes the test.
    double last_passing(double inside, double outside, const std::function<bool(const Point&)>& passes);

    /// A zero or a jump of the miss, between two points at which it has opposite signs.
    Point close_in(Point a, Point b);

    /// The least of `sign` times the miss, given a point that is below two on either side of it. It stops early if it
    /// finds one below `enough`.
    Point descend(Point low, Point best, Point high, double sign, double enough);

    /// The size against which a miss is judged, which is not zero where both sides are.
    double usual_size() const;

private:
    void try_all(const std::vector<double>& values);
    void go_outward(double sign, const std::function<bool()>& is_enough);

    Trials* trials_;
    Variable variable_;
    std::map<double, const Trial*> tried_;
};

}  // namespace freebody::search
