#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "importers/formats.h"

namespace rw {
namespace {

Field fieldOfMember(const ImportJob& job, const Json& member, std::span<const Json> types)
{
    const std::string& type = member["type"].text();
    // Tiled has spelled this key in both ways.
    const std::string& typeName =
        (member.find("propertyType") ? member["propertyType"] : member["propertytype"]).text();
    Field field{.name = member["name"].text(),
                .type = type == "string" || type.empty() ? "text" : type,
                .initial = member["value"]};
    const auto named = std::ranges::find(types, Json(typeName), [](const Json& each) { return each["name"]; });
    if (named != types.end() && (*named)["type"].text() == "enum" && field.type == "text"
        && !(*named)["valuesAsFlags"].isTrue()) {
        field.type = "enum";
        for (const Json& value : (*named)["values"].items())
            field.options.push_back(value.text());
    }
    if (const std::optional<Color> color = type == "color" ? tiled::parseColor(field.initial.text()) : std::nullopt)
        field.initial = color->text();
    if (type == "object" || (type == "color" && field.initial == ""))
        field.initial = {};
    if (type == "class" && named != types.end()) {
        for (const Json& inner : (*named)["members"].items())
            field.initial =
                Json::object().addMissing(field.initial).addMissing(Json().add(inner["name"].text(), inner["value"]));
    }
    if (job.game && !typeName.empty())
        field.extras.add(linkKeyName, Json().add("propertytype", typeName));
    return field;
}

bool covers(const Path& project, const Json& root, const Path& map)
{
    return project.parent_path() == map.parent_path()
           || std::ranges::any_of(root["folders"].items(), [&](const Json& folder) {
                  return staysInside(map.lexically_relative(realPath(project.parent_path() / folder.text())));
              });
}

void addCommands(const ImportJob& job, const Path& file, const Json& root, Settings& settings)
{
    const Json link = Json().add(linkKeyName, job.linkTo(file, ""));
    std::erase_if(settings.commands, [&](const RunCommand& command) { return command.extras == link; });
    for (const Json& command : root["commands"].items()) {
        const std::string& program = command["command"].text();
        const std::string word =
            program.find(' ') == std::string::npos || program.starts_with('"') ? program : '"' + program + '"';
        if (command["enabled"] != Json(false))
            settings.commands.push_back(
                {command["name"].text(), std::string(trimmed(word + ' ' + command["arguments"].text())),
                 command["workingDirectory"].text(), command["saveBeforeExecute"] != Json(false), link});
    }
}

} // namespace

Result<> importTiledProject(ImportJob& job, const Path& file,
                            std::string text) // NOLINT(performance-unnecessary-value-param): as every format
{
    RW_TRY(const Json root, parseJson(text));
    JsonFaults faults(text);
    const std::span<const Json> types = JsonFields(root, faults).list("propertyTypes");
    Settings settings = *job.project().settings;
    for (const Json& type : types) {
        JsonFields fields(type, faults);
        const std::string name = fields.text("name");
        const std::span<const Json> uses = fields.list("useAs");
        if (type["type"].text() != "class" || (fields.has("useAs") && std::ranges::none_of(uses, [](const Json& use) {
                                                   return use == "object" || use == "tile";
                                               })))
            continue;
        // A class that the project has keeps its look and its own fields.
        const ObjectClass* known = settings.classNamed(name);
        ObjectClass kind =
            known ? *known
                  : ObjectClass{.color = tiled::parseColor(type["color"].text()).value_or(ObjectClass().color)};
        for (const Json& member : fields.list("members")) {
            if (!JsonFields(member, faults).text("name").empty() && !kind.field(member["name"].text()))
                kind.fields.push_back(fieldOfMember(job, member, types));
        }
        if (job.game && !isLinked(kind))
            kind.extras.set(linkKeyName, job.linkTo(file, name).add("key", type["id"].text()));
        settings.classes[name] = std::move(kind);
    }
    RW_CHECK(faults.orValue(0));
    if (job.game) {
        addCommands(job, file, root, settings);
        job.game->files[job.game->keyOf(file)].summary =
            Json::object().add("automappingRulesFile", root["automappingRulesFile"]);
    }
    job.project() = job.project().with(std::move(settings));
    return {};
}

void importTiledProjectAround(ImportJob& job, const Path& map)
{
    if (!job.searchedFolders.insert(map.parent_path() / "*").second)
        return;
    const Path whole = job.game ? map.lexically_normal() : realPath(map);
    std::error_code error;
    for (Path folder = whole.parent_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            const Path file = entry->path();
            if (file.extension() != ".tiled-project")
                continue;
            if (const Result<Json> root = readPlainText(file).and_then(parseJson);
                root ? !covers(file, *root, whole) : folder != whole.parent_path())
                continue;
            if (!job.searchedFolders.insert(file).second)
                return;
            if (const Result<> read = inFile(file.string(), job.read(file).and_then([&](std::string text) {
                    return importTiledProject(job, file, std::move(text));
                }));
                !read)
                job.warn(read.error());
            return;
        }
    }
}

} // namespace rw
