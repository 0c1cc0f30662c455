#pragma once

#include "core/samples/script_api.h"

#include <QString>

#include <vector>

namespace rw::editor {

struct Completion {
    QString word;
    QString rest; ///< What choosing it adds to what has been typed.
    QString type;
    QString help;
};

/// For the place in a script where `line` ends. There are none inside a text or a comment.
std::vector<Completion> completionsAfter(const QString& line, const QString& script, ScriptApi api);

} // namespace rw::editor
