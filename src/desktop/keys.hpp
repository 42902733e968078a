// What Qt tells apart and a user does not.
#pragma once

#include <QKeyEvent>

namespace freebody {

/// The main Enter key, or the keypad's.
inline bool is_enter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

}  // namespace freebody
