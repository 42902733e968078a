#include "studio/notes.hpp"

#include "analysis/analysis.hpp"
#include "analysis/analysis_notes.hpp"
#include "classroom/classroom_notes.hpp"
#include "game/game.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

Value notes_of(const Workspace& workspace) {
    Value notes;
    write_notebook(workspace.notebook(), notes);
    write_level_notes(workspace, notes);
    write_classroom_notes(workspace, notes);
    write_analysis_notes(workspace, notes);
    return notes;
}

const std::string& data_text_of(const Workspace& workspace) { return workspace.part<Analysis>().data.file.text; }

void take_up_notes(Workspace& workspace, const Value& notes, const std::string& data_text) {
    workspace.notebook() = read_notebook(notes);
    read_level_notes(workspace, notes);
    read_classroom_notes(workspace, notes);
    read_analysis_notes(workspace, notes, data_text);
}

}  // namespace freebody
