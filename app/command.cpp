#include "app/command.h"

#include "core/base/text.h"
#include "core/edit/property_values.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "importers/linked/linked_game.h"

#include <unistd.h>

namespace rw::app {
namespace {

std::optional<int> parseInt(std::string_view text)
{
    const std::optional<long long> value = parseInteger(text);
    return value && std::in_range<int>(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<Point> parsePair(const std::string& text, char separator)
{
    const std::string folded = foldCase(text);
    const std::vector<std::string_view> parts = split(folded, separator);
    const std::optional<int> x = parseInt(parts.front());
    const std::optional<int> y = parseInt(parts.back());
    return parts.size() == 2 && x && y ? std::optional(Point(*x, *y)) : std::nullopt;
}

} // namespace

std::vector<int> parseIntegers(std::string_view text)
{
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const std::optional<int> number = parseInt(part);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::string faultIn(Form form, const std::string& value)
{
    const auto unless = [&](bool valid, std::string_view wanted) {
        return valid ? std::string() : fmt::format("'{}' is not {}", value, wanted);
    };
    switch (form) {
    case Form::Integer:
        return unless(parseInt(value).has_value(), "a whole number");
    case Form::Positive:
        return unless(parseNumber(value) > 0.0, "a number above 0");
    case Form::Size:
        return unless(parsePair(value, 'x').has_value(), "a size such as 20x15");
    case Form::Point:
        return unless(parsePair(value, ',').has_value(), "a position such as 320,-64");
    case Form::Region:
        return unless(parseIntegers(value).size() == 4, "a region such as -8,0,32,16");
    default:
        return {};
    }
}

std::string Arguments::text(const std::string& name, const std::string& fallback) const
{
    return has(name) ? values.at(name).front() : fallback;
}

int Arguments::integer(const std::string& name, int fallback) const
{
    return parseInt(text(name)).value_or(fallback);
}

double Arguments::number(const std::string& name, double fallback) const
{
    return parseNumber(text(name)).value_or(fallback);
}

Point Arguments::pair(const std::string& name, Point fallback) const
{
    return parsePair(text(name), ',').value_or(parsePair(text(name), 'x').value_or(fallback));
}

Result<Path> projectFolder(const Arguments& arguments)
{
    return arguments.projectFolder ? *arguments.projectFolder : findProjectFolder(".");
}

Result<Project> loadProject(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    RW_TRY(Project project, openProject(folder));
    for (const auto& [file, error] : project.damaged)
        printWarnings({error});
    return project;
}

Result<> editProject(const Arguments& arguments, const std::function<Result<Project>(const Project&)>& edit)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    const FolderLock lock(folder);
    RW_TRY(const Project before, loadProject(arguments));
    RW_TRY(const Project edited, edit(before));
    RW_TRY(const Project after, completeEdit(before, edited));
    RW_CHECK(saveProject(folder, before, after));
    printWarnings(warningsOfSave(folder));
    return {};
}

Result<Properties> withAssignments(Properties properties, const Arguments& arguments, const ObjectClass* kind)
{
    for (const std::string& assignment :
         arguments.has("--set") ? arguments.texts("--set") : std::vector<std::string>()) {
        const std::string name = assignment.substr(0, assignment.find('='));
        const std::string typed = assignment.substr(name.size() + 1);
        const Field* field = kind ? kind->field(name) : nullptr;
        const Property* old = findProperty(properties, name);
        Property property{name, field ? field->type : old ? old->type : ""};
        const Result<Json> json = parseJson(typed);
        const bool isPlain =
            !property.type.empty() && property.type != "list" && property.type != "class" && property.type != "Tile";
        if (const Result<Json> value = isPlain ? parseValue(property.type, typed) : fail("")) {
            property.value = *value;
        } else if (isPlain && (field || property.type != "int" || !parseNumber(typed))) {
            return fail("'{}': {}", name, value.error().cause);
        } else {
            property.value = json.value_or(Json(typed));
            if (isPlain || property.type.empty())
                property.type = typeOfValue(property.value);
        }
        setProperty(properties, property);
    }
    return properties;
}

std::string checkAssignments(const Arguments& arguments)
{
    for (const std::string& assignment :
         arguments.has("--set") ? arguments.texts("--set") : std::vector<std::string>()) {
        if (assignment.starts_with('=') || assignment.find('=') == std::string::npos)
            return fmt::format("--set takes KEY=VALUE, which '{}' is not", assignment);
    }
    return {};
}

Result<const Layer*> layerCalled(const Room& room, const std::string& name,
                                 const std::function<bool(const Layer&)>& suits)
{
    const Layer* found = nullptr;
    std::string names;
    for (const Shared<Layer>& layer : room.layers) {
        names += fmt::format("{}'{}'", names.empty() ? "" : ", ", layer->name);
        found = layer->name == name && (!found || (!suits(*found) && suits(*layer))) ? layer.get() : found;
    }
    return found ? Result<const Layer*>(found) : fail("room '{}' has no layer '{}'; it has {}", room.name, name, names);
}

std::vector<Subject> subjectsOf(const Arguments& arguments)
{
    constexpr std::pair<const char*, Subject::Kind> options[] = {
        {"--room", Subject::Kind::Room}, {"--site", Subject::Kind::Site}, {"--world", Subject::Kind::World}};
    std::vector<Subject> subjects;
    for (const auto& [option, kind] : options) {
        if (arguments.has(option))
            subjects.push_back({kind, arguments.text(option)});
    }
    return subjects;
}

std::string checkOneSubject(const Arguments& arguments)
{
    return subjectsOf(arguments).size() == 1 ? "" : "give exactly one of --room, --site and --world";
}

Path ownProgram(const Arguments& arguments)
{
    return realPath(isFile("/proc/self/exe") ? "/proc/self/exe" : arguments.program);
}

Clobber clobberOf(const Arguments& arguments)
{
    return arguments.has(noClobber.name) ? Clobber::Refuse : Clobber::BackUp;
}

Result<> writeOutputs(const FileBatch& files, const Arguments& arguments)
{
    return rw::writeOutputs(files, clobberOf(arguments)).map([](const Outputs::Outcome& done) {
        printWarnings(done.warnings);
    });
}

Result<> writeOutput(const Path& file, std::string bytes, const Arguments& arguments)
{
    FileBatch files;
    files.write(file, std::move(bytes));
    return writeOutputs(files, arguments);
}

void report(const std::string& text)
{
    if (write(STDOUT_FILENO, text.data(), text.size()) < 0)
        printWarnings({{"cannot write to standard output: " + std::generic_category().message(errno)}});
}

void printWarnings(const Warnings& warnings)
{
    for (const Error& warning : warnings)
        fmt::print(stderr, "warning: {}\n", warning.text());
}

} // namespace rw::app
