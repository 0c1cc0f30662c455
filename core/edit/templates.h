#pragma once

#include "core/model/project.h"

namespace rw {

enum class Template { Blank, TopDown, Platformer };
inline constexpr Spelling<Template, 3> templateWords{{"blank", "top-down", "platformer"}};

/// A project with the game's registries and nothing else.
Project blankProject(const std::string& name);

/// The other templates add a world of two attached rooms that can be played at once.
/// `movement` overrides the template's own.
Project projectFromTemplate(const std::string& name, Template kind, std::optional<Movement> movement, IdSource& ids);

} // namespace rw
