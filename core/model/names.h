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

/// The same where thousands may have one name. It asks about few of them, in no order, and so may pass over a gap.
std::string unusedNameAmongMany(const std::string& wanted, const std::function<bool(const std::string&)>& taken);

/// Gives the first of some keys that is not less than a text; null if there is none.
using KeyAtOrAfter = std::function<const std::string*(const std::string&)>;
const std::string* findIgnoringCase(const KeyAtOrAfter& keyFrom, std::string_view name);

/// The key that equals the name when case and normal form are ignored; null if there is none. It reads few of the keys.
template <class Value>
const std::string* findIgnoringCase(const PersistentMap<std::string, Value>& things, std::string_view name)
{
    return findIgnoringCase(
        [&](const std::string& from) {
            const std::size_t index = things.lowerBound(from);
            return index < things.size() ? &things.entry(index).first : nullptr;
        },
        name);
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
        return fail(
            "'{}' differs from the {} '{}' only in case, or in how an accent is stored, which Windows or macOS ignores",
            name, kind, *other);
    return {};
}

} // namespace rw
