#include "core/json/json_rewrite.h"

#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"

#include <algorithm>
#include <unordered_map>

namespace rw {
namespace {

/// A value of the source, and the characters that spell it.
struct Spelled {
    const Json* value = nullptr;
    std::size_t from = 0;
    std::size_t to = 0;
};

class JsonRewriter {
public:
    explicit JsonRewriter(std::string_view source) : m_source(source)
    {
        const std::size_t end = source.find('\n');
        m_lineEnd = end != std::string_view::npos && end > 0 && source[end - 1] == '\r' ? "\r\n" : "\n";
        m_isMinified = source.find_first_of(" \n\t") > source.find(',');
        m_escapesSlashes = source.find("\\/") != std::string_view::npos;
    }

    std::string out;

    void write(const Json& value, const Spelled& model)
    {
        if (model.value && *model.value == value)
            out += between(model.from, model.to);
        else if (model.value && model.value->kind() == value.kind() && !value.empty() && !model.value->empty())
            writeLike(value, model);
        else
            writeFresh(value);
    }

private:
    std::string_view between(std::size_t from, std::size_t to) const { return m_source.substr(from, to - from); }

    void writeLike(const Json& value, const Spelled& model)
    {
        const std::vector<JsonItem> items = itemsAt(m_source, model.from);
        std::unordered_map<std::size_t, std::size_t> byOffset;
        for (std::size_t index = 0; index < items.size() && value.isArray(); ++index)
            byOffset.emplace(items[index].from, index);

        const std::string_view opening = between(model.from + 1, items.front().start);
        out.append(1, m_source[model.from]).append(opening);
        for (std::size_t index = 0; index < value.items().size(); ++index) {
            const Json& item = value.items()[index];
            std::size_t old = std::min(index, items.size() - 1);
            if (value.isObject())
                old = std::ranges::find(items, value.keys()[index], &JsonItem::key) - items.begin();
            else if (const auto moved = byOffset.find(item.offset()); moved != byOffset.end())
                old = moved->second;
            if (index > 0)
                out += separatorBefore(items, old > 0 && old < items.size() ? old : index, opening);
            if (old == items.size()) {
                const std::string_view key = between(items.front().start, items.front().from);
                out.append(toText(value.keys()[index])).append(key.substr(key.rfind('"') + 1));
                writeFresh(item);
                continue;
            }
            out += between(items[old].start, items[old].from);
            write(item, {&model.value->items()[old], items[old].from, items[old].to});
        }
        out += between(items.back().to, model.to);
    }

    std::string separatorBefore(const std::vector<JsonItem>& items, std::size_t index, std::string_view opening) const
    {
        index = std::min(index, items.size() - 1);
        if (index > 0)
            return std::string(between(items[index - 1].to, items[index].start));
        return ',' + std::string(opening.empty() && !m_isMinified ? " " : opening);
    }

    /// With nothing to go by, it is indented from the line that it starts on.
    void writeFresh(const Json& value)
    {
        if (!value.isArray() && !value.isObject()) {
            for (const char character : toText(value))
                out.append(character == '/' && m_escapesSlashes && value.isString() ? "\\" : "") += character;
            return;
        }
        const std::size_t line = out.rfind('\n') + 1;
        const std::string indent = out.substr(line, out.find_first_not_of(" \t", line) - line);
        const bool isBlock = value.layout() == Json::Layout::Block && !value.empty() && !m_isMinified;
        const std::string inner = m_lineEnd + indent + (indent.starts_with('\t') ? "\t" : "  ");
        out += value.isObject() ? '{' : '[';
        for (std::size_t index = 0; index < value.items().size(); ++index) {
            out.append(index == 0 ? "" : isBlock || m_isMinified ? "," : ", ").append(isBlock ? inner : "");
            if (value.isObject())
                out.append(toText(value.keys()[index])).append(m_isMinified ? ":" : ": ");
            writeFresh(value.items()[index]);
        }
        out.append(isBlock ? m_lineEnd + indent : "") += value.isObject() ? '}' : ']';
    }

    std::string_view m_source;
    std::string m_lineEnd;
    bool m_isMinified;
    bool m_escapesSlashes;
};

} // namespace

std::string rewriteJson(std::string_view source, const Json& parsed, const Json& changed)
{
    JsonScanner scanner(source);
    const std::size_t from = scanner.nextOffset();
    const std::size_t to = source.find_last_not_of(" \t\r\n") + 1;
    JsonRewriter rewriter(source);
    rewriter.out = source.substr(0, from);
    rewriter.write(changed, {&parsed, from, to});
    return std::move(rewriter.out.append(source.substr(to)));
}

} // namespace rw
