#pragma once

#include "core/base/persistent_map.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <functional>

/// Rooms, sites, worlds and tilesets are saved in files of their names, so a name must suit every file system.
namespace rw {

/// Refuses a name that Linux, macOS or Windows could not use for a file.
Result<> checkName(std::string_view name);

/// The nearest name that checkName() accepts, short enough to take a number after it.
std::string usableName(std::string_view wanted);

/// `wanted`, or else the first of `wanted-2`, `wanted-3`, ... that is not taken.
std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& taken);

/// The key that equals the name when case is ignored; null if there is none.
template <class Value>
const std::string* findIgnoringCase(const PersistentMap<std::string, Value>& things, std::string_view name)
{
    const std::string folded = foldCase(name);
    for (const auto& [key, value] : things) {
        if (key.size() == name.size() && foldCase(key) == folded)
            return &key;
    }
    return nullptr;
}

template <class Value>
std::string unusedName(const std::string& wanted, const PersistentMap<std::string, Value>& things)
{
    return unusedName(wanted, [&](const std::string& name) { return findIgnoringCase(things, name) != nullptr; });
}

/// Refuses a name that is unusable, or whose file would collide with that of another `kind`.
template <class Value>
Result<> checkNewName(std::string_view kind, std::string_view name, const PersistentMap<std::string, Value>& things)
{
    RW_CHECK(checkName(name));
    const std::string* other = findIgnoringCase(things, name);
    if (other && *other == name)
        return fail("there is already a {} named '{}'", kind, name);
    if (other)
        return fail("'{}' differs from the {} '{}' only in case, which Windows and macOS ignore", name, kind, *other);
    return {};
}

} // namespace rw
