#pragma once

#include "core/model/project.h"

namespace rw {

/// The thing of that name, or an error that says which names there are.
template <class T>
Result<const T*> lookUp(const ByName<T>& things, const std::string& name, std::string_view owner, std::string_view kind)
{
    if (const Shared<T>* found = things.find(name))
        return found->get();
    constexpr std::size_t listed = 8;
    std::string names;
    for (std::size_t index = 0; index < std::min(things.size(), listed); ++index)
        names += fmt::format("{}'{}'", index > 0 ? ", " : "; it has ", things.entry(index).first);
    if (things.size() > listed)
        names += fmt::format(" and {} more", things.size() - listed);
    return fail("{} has no {} '{}'{}", owner, kind, name, names);
}

inline Result<const Room*> lookUpRoom(const Project& project, const std::string& name)
{
    return lookUp(project.rooms, name, "the project", "room");
}

inline Result<const Site*> lookUpSite(const Project& project, const std::string& name)
{
    return lookUp(project.sites, name, "the project", "site");
}

inline Result<const World*> lookUpWorld(const Project& project, const std::string& name)
{
    return lookUp(project.worlds, name, "the project", "world");
}

inline Result<const Instance*> lookUpInstance(const Site& site, const std::string& id)
{
    return lookUp(site.instances, id, fmt::format("site '{}'", site.name), "room");
}

} // namespace rw
