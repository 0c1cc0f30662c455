#pragma once

#include "core/registry/bejson.h"
#include "tests/support/suite.h"

#include <QStringList>

namespace rw::test {

/// A table of any version from its lists' contents. In `fields`, `name:type` stands for a field; a third part is more
/// of its keys.
inline std::string tableText(std::string_view version, std::string_view types, const QStringList& fields,
                             std::string_view rows, std::string_view headers = "")
{
    std::string written;
    for (const QString& field : fields) {
        const std::string name = field.section(':', 0, 0).toStdString();
        const std::string more = field.section(':', 2).toStdString();
        written += fmt::format(R"({}{{"name": "{}", "type": "{}"{}{}}})", written.empty() ? "" : ",\n", name,
                               field.section(':', 1, 1).toStdString(), more.empty() ? "" : ", " + more,
                               version.starts_with("105") ? fmt::format(R"(, "field_uuid": "f-{}")", name) : "");
    }
    return fmt::format(R"({{"Format": "BEJSON", "Format_Version": "{}", "Format_Creator": "Elton Boehnen", {})"
                       "\n\"Records_Type\": [{}],\n\"Fields\": [{}],\n\"Values\": [\n{}\n]}}\n",
                       version, headers, types, written, rows);
}

inline std::string rowsOf(const Table& table)
{
    const Json json = tableAsJson(table);
    std::string text;
    for (const Json& row : json["rows"].items())
        text += toText(row);
    return text;
}

/// The files of an MFDB of weapons and of the guards who carry them, by path. `rule` is what deleting a weapon does.
inline std::map<std::string, std::string> armoury(const std::string& rule = "restrict")
{
    const char* parent = R"("Parent_Hierarchy": "../104a.mfdb.bejson",)";
    const QString reference = R"(weapon:string:"fk_target_entity": "Weapon", "fk_on_delete": "%1")";
    return {
        {"104a.mfdb.bejson",
         tableText("104a", R"("mfdb")", {"entity_name:string", "file_path:string", "record_count:integer"},
                   R"(["Weapon", "data/weapon.bejson", 2], ["Guard", "data/guard.bejson", 2])",
                   R"("MFDB_Version": "1.40", "DB_Name": "Armoury",)")},
        {"data/weapon.bejson", tableText("105", R"("Weapon")", {"weapon_id:string", "weight:number"},
                                         "[\"00000000-0000-4000-8000-000000000001\", \"pike\", 0.70],\n"
                                         "[\"00000000-0000-4000-8000-000000000002\", \"bow\", 1.00]",
                                         parent)},
        {"data/guard.bejson",
         tableText("105", R"("Guard")", {"name:string", reference.arg(rule.c_str()), "weapon_id_fk:string"},
                   R"(["00000000-0000-4000-8000-000000000003", "Ada", "00000000-0000-4000-8000-000000000001", "bow"],)"
                   "\n"
                   R"(["00000000-0000-4000-8000-000000000004", "Bo", null, "bow"])",
                   parent)}};
}

} // namespace rw::test
