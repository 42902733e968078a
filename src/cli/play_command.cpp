#include "cli/play_command.hpp"

#include "lab/words.hpp"
#include "puzzle/judge.hpp"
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

}  // namespace freebody
