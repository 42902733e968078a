#include "cli/puzzle_commands.hpp"

#include <algorithm>

#include "lab/words.hpp"
#include "puzzle/judge.hpp"
#include "puzzle/proof.hpp"
#include "scene/number.hpp"

namespace freebody {

Status play_command(const std::string& source, const Setup& setup, const CommonOptions& common) {
    if (!setup.puzzle)
        throw BadInput(R"(it is not a level: it has no "puzzle" section; "freebody list" shows the levels)");
    Output output(common.output);
    const Shot shot = judge(setup, Judged::whole, common.solver);
    if (shot.failure && !shot.won_at) {
        tell(source, {"", describe(*shot.failure, setup.names)});
        return Status::unfinished;
    }
    if (shot.failure) warn(source, {"", "after the win, " + describe(*shot.failure, setup.names)});
    output.write(std::string("{\"won\": ") + (shot.won_at ? "true" : "false") +
                 ", \"time\": " + (shot.won_at ? format_number(*shot.won_at) : "null") +
                 ", \"closest\": " + format_number(shot.closest) + "}\n");
    output.commit();
    return Status::done;
}

void check_level(const std::string& source, const Scene& scene, const Setup& setup, bool thorough) {
    if (const std::optional<Problem> fault = fault_in_solution(scene, setup)) throw BadInput({*fault});
    if (!thorough || !setup.puzzle) return;
    const std::vector<BuiltIn> all = built_in_scenes();
    const bool built_in = std::any_of(all.begin(), all.end(), [&](const BuiltIn& each) { return each.id == source; });
    const std::vector<Problem> advice = advice_on(scene, setup, trials_for(source));
    if (built_in && !advice.empty()) throw BadInput(advice);
    for (const Problem& problem : advice) warn(source, problem);
}

}  // namespace freebody
