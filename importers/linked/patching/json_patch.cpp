#include "importers/linked/patching/json_patch.h"

#include "importers/linked/patching/list_alignment.h"

#include <algorithm>
#include <numeric>

namespace rw::linked {
namespace {

class JsonPatcher {
public:
    std::span<const std::string_view> listKeys;
    bool sortsKeys;

    void patch(Json& source, const Json& before, const Json& after) const
    {
        if (before == after)
            return;
        if (source.isObject() && before.isObject() && after.isObject())
            patchObject(source, before, after);
        else if (const std::string_view key = keyOf(before, after); source.isArray() && after.isArray() && !key.empty())
            patchList(source, before, after, key);
        else
            source = freshJson(after, sortsKeys);
    }

private:
    std::string_view keyOf(const Json& before, const Json& after) const
    {
        const Json& list = after.empty() ? before : after;
        if (!list.isArray() || list.empty())
            return {};
        const auto isThere = [&](std::string_view key) { return list.items().front().find(key) != nullptr; };
        const auto found = std::ranges::find_if(listKeys, isThere);
        return isThere(identityKey) ? identityKey : found == listKeys.end() ? std::string_view() : *found;
    }

    void patchObject(Json& source, const Json& before, const Json& after) const
    {
        for (const std::string& key : before.keys()) {
            if (!after.find(key))
                source.remove(key);
        }
        std::size_t place = 0;
        for (std::size_t index = 0; index < after.keys().size(); ++index) {
            const std::string& key = after.keys()[index];
            const Json& value = after.items()[index];
            if (source.find(key)) {
                // One that `before` lacks has the value that goes without saying.
                if (!before.find(key) && !value.isArray())
                    source.set(key, freshJson(value, sortsKeys));
                else
                    patch(source.edit(key), before[key], value);
            } else if (key != identityKey && (!before.find(key) || before[key] != value)) {
                source.insert(sortsKeys ? std::ranges::lower_bound(source.keys(), key) - source.keys().begin() : place,
                              key, freshJson(value, sortsKeys));
            }
            if (const auto found = std::ranges::find(source.keys(), key); found != source.keys().end())
                place = found - source.keys().begin() + 1;
        }
    }

    void patchList(Json& source, const Json& before, const Json& after, std::string_view key) const
    {
        const auto keysIn = [&](const Json& list) {
            std::vector<std::string> keys;
            for (const Json& item : list.items())
                keys.push_back(item[key].text());
            return keys;
        };
        std::vector<std::string> sourceKeys = keysIn(key == identityKey ? before : source);
        sourceKeys.resize(source.items().size());
        std::vector<Json> items;
        for (const auto [inSource, inBefore, inAfter] : alignLists(sourceKeys, keysIn(before), keysIn(after))) {
            const Json& old = inBefore < 0 ? m_blank : before.items()[inBefore];
            if (inSource >= 0)
                items.push_back(std::move(source.editItems()[inSource]));
            if (inSource >= 0 && inAfter >= 0)
                patch(items.back(), old, after.items()[inAfter]);
            else if (inSource < 0 && old != after.items()[inAfter])
                items.push_back(freshJson(after.items()[inAfter], sortsKeys));
        }
        if (source.empty())
            source = Json::array(Json::Layout::Block);
        source.setItems(std::move(items));
    }

    inline static const Json m_blank = Json::object();
};

} // namespace

void patchJson(Json& source, const Json& before, const Json& after, std::span<const std::string_view> listKeys)
{
    JsonPatcher{listKeys, source.keys().size() > 2 && std::ranges::is_sorted(source.keys())}.patch(source, before,
                                                                                                   after);
}

Json freshJson(const Json& described, bool sortsKeys)
{
    if (!described.isArray() && !described.isObject()) {
        Json plain = described;
        plain.setOffset(0);
        return plain;
    }
    std::vector<std::size_t> order(described.items().size());
    std::iota(order.begin(), order.end(), 0);
    if (sortsKeys && described.isObject())
        std::ranges::sort(order, {}, [&](std::size_t index) { return described.keys()[index]; });
    Json fresh = described.isObject() ? Json::object(described.layout()) : Json::array(described.layout());
    for (const std::size_t index : order) {
        if (described.isArray())
            fresh.push(freshJson(described.items()[index], sortsKeys));
        else if (described.keys()[index] != identityKey)
            fresh.add(described.keys()[index], freshJson(described.items()[index], sortsKeys));
    }
    return fresh;
}

} // namespace rw::linked
