#include "workspace/request.hpp"

#include "scene/problem.hpp"
#include "workspace/files.hpp"

namespace freebody {

void hand_over(const ReadFile& request, Workspace& workspace, const std::string& path,
               const std::vector<NamedText>& texts) {
    if (texts.size() == 1 && texts[0].name.empty()) return request.then(workspace, path, texts[0].text);
    if (!request.then_unpacked)
        throw BadInput(in_quotes(file_name(path)) +
                       " is a workbook or an archive. For its numbers, choose Import data");
    request.then_unpacked(workspace, path, texts);
}

}  // namespace freebody
