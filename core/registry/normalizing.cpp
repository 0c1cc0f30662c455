#include "core/registry/normalizing.h"

#include "core/base/text.h"
#include "core/json/json_rewrite.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/bejson.h"
#include "core/registry/cell_text.h"
#include "core/registry/column_edits.h"
#include "core/registry/row_edits.h"
#include "core/registry/validation.h"

#include <set>

namespace rw {
namespace {

/// The narrowest type that holds every cell of the column; empty if none does.
std::string typeThatFits(const Table& table, std::size_t column)
{
    for (const std::string_view type : columnTypes) {
        std::size_t row = 0;
        while (row < table.rows.size() && faultOfCell({{}, std::string(type)}, table.cell(row, column)).empty())
            ++row;
        if (row == table.rows.size())
            return std::string(type);
    }
    return {};
}

Result<Table> standardFrom(const Table& loose, const std::string& name)
{
    TableDraft draft{.recordType = name, .columns = loose.columns()};
    for (const Json* holder : {&loose.frame->header, &loose.frame->header["header"]}) {
        for (const std::string& key : holder->keys()) {
            if (key != "header" && key != "fields" && key != "values" && !isBuiltInKey(key))
                draft.headers.add(key, (*holder)[key]);
        }
    }
    draft.version = draft.headers.empty() ? "104" : "104a";
    for (std::size_t column = 0; column < draft.columns.size(); ++column) {
        std::string& type = draft.columns[column].type;
        type = std::ranges::count(columnTypes, type) > 0 ? type : typeThatFits(loose, column);
        if (type.empty())
            return fail("the column '{}' has no type, and holds values of several", draft.columns[column].name);
        if (!draft.headers.empty() && (type == "array" || type == "object"))
            return fail("no version holds both a header such as '{}' and a column of the type {}",
                        draft.headers.keys().front(), type);
    }
    return withRows(newTable(draft), [&] {
        std::vector<Shared<std::string>> rows;
        for (const Shared<std::string>& row : loose.rows)
            rows.emplace_back("\n    " + toText(JsonScanner(*row).read()));
        return rows;
    }());
}

Result<Table> withFieldIds(Table table, IdSource& ids)
{
    std::set<std::string> seen{""};
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        const Json field = table.columns()[column].field;
        if (!field["field_uuid"].isString() || !seen.insert(field["field_uuid"].text()).second) {
            RW_TRY(table, withFrameText(table, [&](std::string text) {
                       return withKeySet(std::move(text), field.offset(), "field_uuid", newUuid(ids));
                   }));
        }
    }
    return table;
}

std::string repairedRow(std::string row, const TableFrame& frame, bool idsAreUuids, std::set<std::string>& seenIds,
                        IdSource& ids)
{
    // A short row may lack its id rather than its last cell.
    if (const Json given = JsonScanner(row).read();
        frame.idCell && given.items().size() < frame.rowLength() && *frame.idCell < given.items().size()) {
        const Json& id = given.items()[*frame.idCell];
        if (id.isString() ? idsAreUuids && !looksLikeUuid(id.text()) : !id.isNull())
            row = withItemInserted(std::move(row), 0, *frame.idCell, "null");
    }
    row = paddedRow(std::move(row), frame.rowLength());
    const Json stored = JsonScanner(row).read();
    if (frame.idCell
        && (!stored.items()[*frame.idCell].isString() || !seenIds.insert(stored.items()[*frame.idCell].text()).second))
        row = withItemReplaced(std::move(row), 0, *frame.idCell, toText(newUuid(ids)));
    for (std::size_t index = 0; index < frame.columns.size(); ++index) {
        const Column column{{}, frame.columns[index].type};
        const Json& value = stored.items()[frame.cellOf(index)];
        if (value.isNull() || (faultOfCell(column, value).empty() && column.type != "integer"))
            continue;
        if (const Result<Json> respelled = parseCell(column, cellText(value)); respelled && *respelled != value)
            row = withItemReplaced(std::move(row), 0, frame.cellOf(index), toText(*respelled));
    }
    return row;
}

} // namespace

Result<Table> withHeader(const Table& table, std::string_view key, const Json& value)
{
    if (table.frame->header[key] == value)
        return table;
    return withFrameText(table, [&](std::string text) {
        // A list keeps its lines.
        const Json parsed = table.frame->header[key].isArray() ? parseJson(text).value_or(Json()) : Json();
        return parsed.find(key) ? rewriteJson(text, parsed, Json(parsed).set(key, value))
                                : withKeySet(std::move(text), 0, key, value, "Fields");
    });
}

Result<Table> normalized(const Table& table, const std::string& name, IdSource& ids)
{
    RW_TRY(Table fixed, table.frame->version.empty() ? standardFrom(table, name)
                                                     : withHeader(table, "Format_Creator", formatCreator));
    if (fixed.frame->before.starts_with(byteOrderMark)) {
        RW_TRY(fixed, withFrameText(fixed, [](const std::string& text) { return text.substr(byteOrderMark.size()); }));
    }
    RW_TRY(fixed, withHeader(fixed, "Format_Version", std::string(fixed.frame->version)));
    if (fixed.frame->recordTypes.empty()) {
        RW_TRY(fixed, withHeader(fixed, "Records_Type", Json::array().push(name)));
    }
    for (const std::string& key : table.frame->header.keys()) {
        if (key.starts_with('_')) {
            RW_TRY(fixed, withFrameText(fixed, [&](std::string text) { return withoutKey(std::move(text), 0, key); }));
        }
    }
    if (fixed.frame->idCell) {
        RW_TRY(fixed, withFieldIds(fixed, ids));
    }
    bool idsAreUuids = false;
    for (std::size_t row = 0; row < fixed.rows.size() && !idsAreUuids; ++row)
        idsAreUuids = looksLikeUuid(fixed.rowId(row).text());
    std::set<std::string> seenIds{""};
    return withEachRow(
        fixed, [&](std::string row) { return repairedRow(std::move(row), *fixed.frame, idsAreUuids, seenIds, ids); });
}

Result<Table> upgraded(const Table& table, IdSource& ids)
{
    if (table.frame->version.starts_with("105"))
        return table;
    for (const Finding& finding : validateTable(table)) {
        if (finding.severity == Finding::Severity::Error || table.frame->version.empty())
            return fail("only a valid file can be upgraded: {}", finding.text());
    }
    RW_TRY(Table changed, withHeader(table, "Format_Version", "105" + table.frame->version.substr(3)));
    RW_TRY(changed, withFieldIds(changed, ids));
    TableFrame frame = *changed.frame;
    frame.idCell = frame.hasRecordTypes() ? 1 : 0;
    changed = withEachRow(changed, [&](std::string row) {
        return withItemInserted(std::move(row), 0, *frame.idCell, toText(newUuid(ids)));
    });
    return Table{std::move(frame), changed.rows};
}

} // namespace rw
