#include "core/edit/object_edits.h"
#include "core/model/names.h"

#include "exporters/json/json_export.h"

#include <fmt/ranges.h>

#include <cctype>

namespace rw {
namespace {

enum class Language { TypeScript, CSharp, Cpp };

struct Member {
    std::string key;
    std::string type; ///< As a field or a column spells it.
    bool isList = false;
    bool mayBeNull = false;
    std::vector<std::string> options{};
};

struct Record {
    std::string key;
    std::string name;
    bool isRow = false;
    std::vector<Member> members{};
};

/// In PascalCase, which no keyword of the three languages is.
std::string identifierOf(std::string_view text, std::set<std::string>& taken, std::string_view suffix = {})
{
    std::string name;
    for (bool begins = true; const unsigned char each : text) {
        const bool isKept = each < 128 && std::isalnum(each) != 0;
        if (isKept)
            name += static_cast<char>(begins ? std::toupper(each) : each);
        begins = !isKept;
    }
    name = (name.empty() || std::isdigit(name.front()) != 0 ? "N" : "") + name.append(suffix);
    std::string unused = name;
    for (int number = 2; !taken.insert(unused).second; ++number)
        unused = name + std::to_string(number);
    return unused;
}

/// The fields of each class, and the other properties that its objects have.
std::map<std::string, std::vector<Member>> membersByClass(const Project& project)
{
    std::map<std::string, std::vector<Member>> classes;
    for (const auto& [name, kind] : project.settings->allClasses()) {
        std::vector<Member>& members = classes[name];
        for (const Field& field : kind.fields)
            members.push_back(
                {field.name, field.valueType(), field.type == "list", field.initial.isNull(), field.options});
    }
    // Only its tilesets and settings are asked for.
    const ResolvedRoom known{.tilesets = project.tilesets, .settings = project.settings};
    for (const auto& [name, room] : project.rooms) {
        forEachObject(*room, [&](const Layer&, const Object& object) {
            std::vector<Member>& members = classes[known.classOf(object)];
            const ObjectClass* kind = project.settings->classNamed(known.classOf(object));
            for (const Property& property : known.propertiesOf(object)) {
                const auto found = std::ranges::find(members, property.name, &Member::key);
                if (found == members.end())
                    members.push_back({property.name, property.type, false, true});
                else if (property.value.isNull())
                    found->mayBeNull = true;
                else if (found->type != property.type && !(kind && kind->field(property.name)))
                    found->type = "json";
            }
        });
    }
    return classes;
}

std::vector<Record> recordsOf(const Project& project)
{
    std::vector<Record> records;
    std::set<std::string> taken;
    for (auto& [name, members] : membersByClass(project))
        records.push_back(
            {name, identifierOf(name.empty() ? "plain" : name, taken, "Properties"), false, std::move(members)});
    for (const auto& [name, registry] : project.registries) {
        records.push_back({name, identifierOf(name, taken, "Row"), true});
        for (const Column& column : registry->table.columns())
            records.back().members.push_back(
                {column.name, column.type == "object" ? "json" : column.type, column.type == "array", true});
    }
    return records;
}

/// A JSON string is a string in all three.
std::string literalOf(const std::string& text)
{
    return toText(Json(text));
}

std::string typeOf(const Member& member, Language language)
{
    using Spellings = std::array<std::string, 3>;
    const std::string& type = member.type;
    const bool isText = type == "text" || type == "string" || type == "color" || type == "file" || type == "row"
                        || type == "object" || type == "enum";
    const bool isValue = type == "bool" || type == "boolean" || type == "int" || type == "integer" || type == "float"
                         || type == "number";
    const Spellings spellings = isText            ? Spellings{"string", "string", "std::string"}
                                : type == "point" ? Spellings{"[number, number]", "double[]", "std::array<double, 2>"}
                                : !isValue        ? Spellings{"unknown", "object", "std::any"}
                                : type.starts_with("bool") ? Spellings{"boolean", "bool", "bool"}
                                : type.starts_with("int")  ? Spellings{"number", "long", "long long"}
                                                           : Spellings{"number", "double", "double"};
    std::string text = spellings[static_cast<std::size_t>(language)];
    if (language == Language::TypeScript && type == "enum" && !member.options.empty()) {
        std::vector<std::string> options(member.options.size());
        std::ranges::transform(member.options, options.begin(), literalOf);
        text = fmt::format("({})", fmt::join(options, " | "));
    }
    if (member.isList)
        text = language == Language::Cpp ? "std::vector<" + text + '>' : text + "[]";
    if (!member.mayBeNull)
        return text;
    return language == Language::TypeScript ? text + " | null"
           : language == Language::Cpp      ? "std::optional<" + text + '>'
           : isValue && !member.isList      ? text + '?'
                                            : text;
}

std::string typeScriptOf(const std::vector<Record>& records)
{
    std::string text;
    std::array<std::string, 2> indexes;
    for (const Record& record : records) {
        text += record.isRow ? "\nexport type " + record.name + " = [\n" : "\nexport interface " + record.name + " {\n";
        for (std::set<std::string> taken; const Member& member : record.members) {
            text += record.isRow ? fmt::format("    {}: {},\n", identifierOf(member.key, taken),
                                               typeOf(member, Language::TypeScript))
                                 : fmt::format("    {}{}: {};\n", literalOf(member.key), member.mayBeNull ? "?" : "",
                                               typeOf(member, Language::TypeScript));
        }
        text += record.isRow ? "];\n" : "}\n";
        indexes[record.isRow ? 1 : 0] +=
            fmt::format("    {}: {};\n", literalOf(record.key),
                        record.isRow ? "{ columns: string[]; rows: " + record.name + "[] }" : record.name);
    }
    return text + "\nexport interface Classes {\n" + indexes[0]
           + "}\n\n/** An object of a room: testing its `class` gives the type of its `properties`. */\n"
           + "export type GameObject = { [Name in keyof Classes]: { id: string; name: string; class: Name; x: number; "
             "y: number; width: number; height: number; properties: Classes[Name] } }[keyof Classes];\n"
           + "\nexport interface Registries {\n" + indexes[1] + "}\n";
}

std::string cSharpOf(const std::vector<Record>& records)
{
    std::string text = "\nusing System.Runtime.Serialization;\n\nnamespace Roomwright\n{";
    for (const Record& record : records) {
        text += fmt::format(
            "\n    [DataContract]\n    public sealed class {}\n    {{\n        public const string Key_ = {};\n",
            record.name, literalOf(record.key));
        std::set<std::string> taken{record.name, "Equals", "GetHashCode", "GetType", "ToString"};
        for (std::size_t place = 0; const Member& member : record.members)
            text += fmt::format("        [DataMember(Name = {}, Order = {})] public {} {};\n", literalOf(member.key),
                                place++, typeOf(member, Language::CSharp), identifierOf(member.key, taken));
        text += "    }\n";
    }
    return text + "}\n";
}

std::string cppOf(const std::vector<Record>& records)
{
    std::string text = "#pragma once\n\n#include <any>\n#include <array>\n#include <optional>\n#include "
                       "<string>\n#include <vector>\n\nnamespace roomwright {\n";
    for (const Record& record : records) {
        text += fmt::format("\nstruct {} {{\n    static constexpr const char* key = {};\n\n", record.name,
                            literalOf(record.key));
        std::string visits;
        for (std::set<std::string> taken{record.name, "NULL", "EOF", "Visit"}; const Member& member : record.members) {
            const std::string name = identifierOf(member.key, taken);
            text += fmt::format("    {} {}{{}};\n", typeOf(member, Language::Cpp), name);
            visits += fmt::format("        visit({}, {});\n", literalOf(member.key), name);
        }
        text += "\n    template <class Visit>\n    void forEachMember([[maybe_unused]] Visit visit)\n    {\n" + visits
                + "    }\n};\n";
    }
    return text + "\n} // namespace roomwright\n";
}

} // namespace

void addTypeDefinitions(ExportJob& job)
{
    const std::string head = "// The properties of each class of object, and the rows of each registry. Each export "
                             "writes this file again.\n";
    const std::vector<Record> records = recordsOf(job.project);
    job.files.write("types/game.d.ts", head + typeScriptOf(records));
    job.files.write("types/Game.cs", head + cSharpOf(records));
    job.files.write("types/game.h", head + cppOf(records));
}

} // namespace rw
