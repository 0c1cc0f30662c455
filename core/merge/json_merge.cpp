#include "core/base/text.h"
#include "core/merge/merging.h"
#include "core/merge/order.h"

namespace rw {
namespace {

/// What tells an item of a list from the others; empty if the list is one value.
std::string keyOf(const std::string& list, const Json& item)
{
    if (list == "silenced" || list == "tilesets" || list == "options" || list == "loose" || list == conflictsKey)
        return toText(item);
    if (list == "links") {
        const std::string from = item["from"].text() + ' ' + item["fromRoom"].text();
        const std::string to = item["to"].text() + ' ' + item["toRoom"].text();
        return std::string(trimmed(std::min(from, to))) + " and " + std::string(trimmed(std::max(from, to)));
    }
    for (const char* key : {"id", "name", "cell", "image", "out"}) {
        if (const Json& value = item[key]; !value.isNull() && list != "frames")
            return value.isString() ? value.text() : toText(value);
    }
    return {};
}

/// An object's values, or a list's items, by key.
struct Parts {
    std::vector<std::string> order;
    std::map<std::string, const Json*> values;
    bool keyed = true;

    Parts(const Json& json, const std::string& list)
    {
        for (std::size_t index = 0; index < json.items().size(); ++index) {
            std::string key = json.isObject() ? json.keys()[index] : keyOf(list, json.items()[index]);
            keyed = keyed && (json.isObject() || !key.empty());
            while (!values.emplace(key, &json.items()[index]).second && keyed)
                key += '+';
            order.push_back(std::move(key));
        }
    }

    const Json& operator[](const std::string& key) const
    {
        static const Json none;
        return values.contains(key) ? *values.at(key) : none;
    }
};

struct Place {
    Json path = Json::array();
    std::string text;
    std::string key;

    Place inside(const std::string& part, const Json* item) const
    {
        const std::string name = item && !(*item)["name"].text().empty() ? (*item)["name"].text() : part;
        return {Json(path).push(part), text + (item ? fmt::format(" '{}'", name) : (text.empty() ? "" : ", ") + part),
                item ? "" : part};
    }
};

Json merged(const Json& base, const Json& ours, const Json& theirs, const Place& place, Json& conflicts)
{
    if (const std::optional<bool> taken = takesTheirs(base, ours, theirs); taken || place.key.starts_with("#digest"))
        return taken == true ? theirs : ours;
    // An empty list or set of properties is left out of a file, so one that is missing has only lost its items.
    const bool isCollection = place.key == "properties" || place.key == "classes" || place.key == "edges";
    const Json& some = ours.isNull() ? theirs : ours;
    const bool alike =
        (some.isArray() || some.isObject())
        && (ours.kind() == theirs.kind()
            || ((ours.isNull() || theirs.isNull()) && !place.key.empty() && (some.isArray() || isCollection)));
    const Json none;
    const Parts old(base.kind() == some.kind() ? base : none, place.key);
    const Parts own(ours, place.key);
    const Parts other(theirs, place.key);
    if (!alike || !old.keyed || !own.keyed || !other.keyed) {
        // What one side deleted and the other changed is kept.
        const bool keepsTheirs = ours.isNull() && theirs.isObject();
        conflicts.push(Json()
                           .add("place", place.text)
                           .add("ours", ours)
                           .add("theirs", theirs)
                           .add("has", keepsTheirs ? "theirs" : "ours")
                           .add("path", place.path));
        return keepsTheirs ? theirs : ours;
    }
    Json result = some.isArray() ? Json::array() : Json::object();
    for (const std::string& key : mergedOrder(old.order, own.order, other.order)) {
        const Json* item = !some.isArray() ? nullptr : own[key].isNull() ? &other[key] : &own[key];
        Json value = merged(old[key], own[key], other[key], place.inside(key, item), conflicts);
        if (!value.isNull() && some.isArray())
            result.push(std::move(value));
        else if (!some.isArray() && (!value.isNull() || (own.values.contains(key) && own[key].isNull())))
            result.add(key, std::move(value));
    }
    return result;
}

Json withValueIn(Json json, const std::string& list, std::span<const Json> path, const Json& value)
{
    if (path.empty())
        return value;
    const std::string& key = path.front().text();
    if (json.isNull() && !value.isNull())
        json = Json::object();
    if (!json.isArray()) {
        Json inner = withValueIn(json[key], key, path.subspan(1), value);
        if (inner.isNull())
            json.remove(key);
        else if (json.isObject())
            json.set(key, std::move(inner));
        return json;
    }
    Json result = Json::array();
    const Parts parts(json, list);
    for (const std::string& each : parts.order) {
        if (Json item = each == key ? withValueIn(parts[each], {}, path.subspan(1), value) : parts[each];
            !item.isNull())
            result.push(std::move(item));
    }
    return result;
}

} // namespace

Json mergeJson(const Json& base, const Json& ours, const Json& theirs, Json& conflicts)
{
    return merged(base, ours, theirs, {}, conflicts);
}

Json withValueAt(Json json, std::span<const Json> path, const Json& value)
{
    return withValueIn(std::move(json), {}, path, value);
}

} // namespace rw
