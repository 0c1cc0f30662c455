#pragma once

#include "core/model/project.h"
#include "core/store/files.h"

namespace rw {

enum class Template { Blank, TopDown, Platformer, Metroidvania, Crawler };
inline constexpr EnumNames<Template, 5> templateWords{{"blank", "top-down", "platformer", "metroidvania", "crawler"}};
/// The folder that a copy of each is offered.
inline constexpr EnumNames<Template, 5> templateFolders{
    {"my-game", "emberwood", "skylark-peak", "lanternfall", "hollow-keep"}};

/// Makes a project that is named after its folder: a blank one, or a copy of one of the sample games with its issues.
/// The samples are built into the program. `movement` overrides the template's own.
Result<> createFromTemplate(const Path& folder, Template kind, std::optional<Movement> movement = {});

} // namespace rw
