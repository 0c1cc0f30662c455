#pragma once

#include "core/model/project.h"

/// Edits that reach everywhere, as a rename does. What the change leaves equal stays shared.
namespace rw {

template <class T, class Change>
Project withEach(Project project, ByName<T> Project::* things, Change change)
{
    for (const auto& [name, old] : ByName<T>(project.*things)) {
        T thing = *old;
        change(thing);
        if (!(thing == *old))
            project.*things = (project.*things).with(name, std::move(thing));
    }
    return project;
}

/// Of every room, the project's own, and those that hold its stamps.
Project withEachLayer(const Project& project, const std::function<void(Layer&)>& change);
/// Of those, and the templates.
Project withEachObject(const Project& project, const std::function<void(Object&)>& change);
/// Each value that is a part of an image, with `image`, `x`, `y`, `width` and `height`, as LDtk's tile fields are:
/// those of objects and rooms, and the defaults and pictures of classes' fields.
Project withEachPictureValue(const Project& project, const std::function<void(Json&)>& change);

} // namespace rw
