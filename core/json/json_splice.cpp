#include "core/json/json_splice.h"

#include "core/json/json_scanner.h"

namespace rw {
namespace {

std::size_t indexOfKey(const std::vector<JsonItem>& items, std::string_view key)
{
    return std::ranges::find(items, key, &JsonItem::key) - items.begin();
}

} // namespace

std::vector<JsonItem> itemsAt(std::string_view text, std::size_t at)
{
    JsonScanner scanner(text.substr(at));
    const bool isObject = !scanner.enter('[') && scanner.enter('{');
    std::vector<JsonItem> items;
    std::size_t end = at + scanner.offset();
    for (std::string key; isObject ? scanner.nextKey(key) : scanner.nextItem();) {
        const std::size_t from = at + scanner.nextOffset();
        scanner.skip();
        items.push_back({key, isObject ? text.find('"', end) : from, from, at + scanner.offset()});
        end = items.back().to;
    }
    return items;
}

std::string withItemReplaced(std::string text, std::size_t at, std::size_t index, std::string_view value)
{
    const JsonItem item = itemsAt(text, at).at(index);
    return text.replace(item.from, item.to - item.from, value);
}

std::string withItemInserted(std::string text, std::size_t at, std::size_t index, std::string_view item)
{
    const std::vector<JsonItem> items = itemsAt(text, at);
    const std::size_t inside = text.find_first_of("[{", at) + 1;
    if (items.empty())
        return text.insert(inside, item);
    const std::string lead = text.substr(inside, items[0].start - inside);
    const std::string gap =
        items.size() > 1 ? text.substr(items[0].to, items[1].start - items[0].to) : "," + (lead.empty() ? " " : lead);
    return index < items.size() ? text.insert(items[index].start, std::string(item) + gap)
                                : text.insert(items.back().to, gap + std::string(item));
}

std::string withoutItem(std::string text, std::size_t at, std::size_t index)
{
    const std::vector<JsonItem> items = itemsAt(text, at);
    const std::size_t from = index > 0 ? items.at(index - 1).to : items.at(0).start;
    return text.erase(from, (index == 0 && items.size() > 1 ? items[1].start : items.at(index).to) - from);
}

std::string withItemMoved(std::string text, std::size_t at, std::size_t from, std::size_t to)
{
    const JsonItem item = itemsAt(text, at).at(from);
    const std::string moved = text.substr(item.start, item.to - item.start);
    return withoutItem(withItemInserted(std::move(text), at, to + (to > from ? 1 : 0), moved), at,
                       from + (to > from ? 0 : 1));
}

std::string withKeySet(std::string text, std::size_t at, std::string_view key, const Json& value,
                       std::string_view before)
{
    const std::vector<JsonItem> items = itemsAt(text, at);
    if (const std::size_t index = indexOfKey(items, key); index < items.size())
        return withItemReplaced(std::move(text), at, index, toText(value));
    return withItemInserted(std::move(text), at, indexOfKey(items, before), toText(key) + ": " + toText(value));
}

std::string withoutKey(std::string text, std::size_t at, std::string_view key)
{
    const std::vector<JsonItem> items = itemsAt(text, at);
    return indexOfKey(items, key) < items.size() ? withoutItem(std::move(text), at, indexOfKey(items, key)) : text;
}

} // namespace rw
