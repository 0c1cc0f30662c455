#pragma once

#include "core/model/project.h"

namespace rw::editor {

struct Suggestion {
    Json value;
    std::string meaning; ///< For an id, what its row is called.
};

/// What a column can hold, if that is limited: its enum, the keys of the table or the rooms that it refers to,
/// or the record types.
std::vector<Suggestion> choicesOf(const Project& project, const std::string& table, std::size_t column);

} // namespace rw::editor
