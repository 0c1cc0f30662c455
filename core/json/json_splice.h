#pragma once

#include "core/json/json.h"

/// Changes to valid JSON text that leave every other character as it was. `at` is where an array or object starts.
namespace rw {

struct JsonItem {
    std::string key;
    std::size_t start = 0; ///< Of its key, if it has one.
    std::size_t from = 0;  ///< Of its value.
    std::size_t to = 0;
};

std::vector<JsonItem> itemsAt(std::string_view text, std::size_t at);

std::string withItemReplaced(std::string text, std::size_t at, std::size_t index, std::string_view value);
/// Spaced as its neighbours are. In an object, `item` has its key.
std::string withItemInserted(std::string text, std::size_t at, std::size_t index, std::string_view item);
std::string withoutItem(std::string text, std::size_t at, std::size_t index);
std::string withItemMoved(std::string text, std::size_t at, std::size_t from, std::size_t to);

/// A new key goes before the one named `before`, or else last.
std::string withKeySet(std::string text, std::size_t at, std::string_view key, const Json& value,
                       std::string_view before = {});
std::string withoutKey(std::string text, std::size_t at, std::string_view key);

} // namespace rw
