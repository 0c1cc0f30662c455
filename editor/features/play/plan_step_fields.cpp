#include "editor/features/play/plan_step_fields.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

namespace rw::editor {
namespace {

QString playtestStep()
{
    return Tr::tr("Change a playtest");
}

/// For each type, its fields as they start.
const Json& objectiveModels()
{
    static const Json models =
        parseJson(
            R"({"win": {}, "reach_room": {"room": ""}, "reach_position": {"room": "", "position": {"x": 0, "y": 0}, "radius": 8},
        "reach_entity": {"targetId": "", "radius": 16}, "defeat_all": {}, "collect_count": {"kind": "", "count": 1}, "flag": {"name": ""}, "quest": {"quest": "", "status": "completed"},
        "metric_comparison": {"metric": "defeated", "operator": "gte", "value": 1}, "script": {"name": ""}, "all": {"conditions": []}, "any": {"conditions": []}})")
            .value();
    return models;
}

const Json& actionModels()
{
    static const Json models =
        parseJson(
            R"({"MOVE_TO": {"targetId": "", "room": "", "position": {"x": 0, "y": 0}}, "MOVE_DIRECTION": {"direction": "right", "distance": 16},
        "ATTACK": {"targetId": ""}, "PICK_UP": {"targetId": ""}, "WAIT": {"frames": 30}, "SCRIPT": {"name": ""}})")
            .value();
    return models;
}

QStringList typesOf(const Json& models)
{
    QStringList types;
    for (const std::string& type : models.keys())
        types.append(toQt(type));
    return types;
}

void addConditions(Form& form, const Json& conditions, const Replace& replace)
{
    for (std::size_t index = 0; index <= conditions.items().size(); ++index) {
        const bool isNew = index == conditions.items().size();
        const std::size_t row = form.size();
        addObjectiveFields(form, isNew ? Tr::tr("Another") : Tr::tr("Part %1").with(index + 1),
                           isNew ? Json() : conditions.items()[index], Tr::tr("(none)").toStdString(),
                           [=](const Project& project, const Json& part) {
                               Json list = Json::array();
                               for (std::size_t place = 0; place <= conditions.items().size(); ++place) {
                                   if (place == index ? !part.isNull() : place < conditions.items().size())
                                       list.push(place == index ? part : conditions.items()[place]);
                               }
                               return replace(project, list);
                           });
        form.indentFrom(row);
    }
}

void addModelled(Form& form, const Json& model, const Json& fields, const Replace& replace)
{
    const std::map<std::string, QStringList> choices{{"direction", {"left", "right", "up", "down"}},
                                                     {"operator", {"gt", "gte", "eq", "lte", "lt"}},
                                                     {"status", {"active", "completed", "failed"}}};
    for (const std::string& key : model.keys()) {
        const QString label = key == "targetId" ? Tr::tr("Target's name") : capitalised(toQt(key));
        const Json& value = fields[key];
        const auto set = [=](const Project& project, const Json& changed) {
            return replace(project, Json(fields).set(key, changed));
        };
        if (model[key].isArray())
            addConditions(form, value, set);
        else if (model[key].isObject())
            form.pair(label, Vec(value["x"].number().value_or(0), value["y"].number().value_or(0)), playtestStep(),
                      [set](const Project& project, Vec pair) {
                          return set(project, Json::object().add("x", pair.x).add("y", pair.y));
                      });
        else if (model[key].isString())
            form.text(label, value.text(), playtestStep(), set,
                      choices.contains(key) ? choices.at(key) : QStringList());
        else
            form.number(label, value.number().value_or(0), playtestStep(), set);
    }
}

} // namespace

void addObjectiveFields(Form& form, const QString& label, const Json& objective, const std::string& none,
                        const Replace& replace)
{
    const std::string& type = objective["type"].text();
    form.text(
        label, type.empty() ? none : type, playtestStep(),
        [=](const Project& project, const std::string& chosen) {
            return replace(project, chosen == none
                                        ? Json()
                                        : Json::object().add("type", chosen).addMissing(objectiveModels()[chosen]));
        },
        (objectiveModels().find(none) ? QStringList() : QStringList{toQt(none)}) + typesOf(objectiveModels()));
    addModelled(form, objectiveModels()[type], objective, replace);
}

Json newAction(const std::string& type)
{
    return Json::object().add("type", type).add("payload", actionModels()[type]);
}

void addActionFields(Form& form, const Json& action, const Replace& replace)
{
    form.text(
        Tr::tr("Action"), action["type"].text(), playtestStep(),
        [=](const Project& project, const std::string& type) { return replace(project, newAction(type)); },
        typesOf(actionModels()));
    addModelled(form, actionModels()[action["type"].text()], action["payload"],
                [=](const Project& project, const Json& payload) {
                    return replace(project, Json(action).set("payload", payload));
                });
}

std::string actionText(const Json& action)
{
    std::string text = action["type"].text();
    const Json& payload = action["payload"];
    for (const std::string& key : payload.keys()) {
        if (const Json& value = payload[key]; value != "" && (payload["targetId"].text().empty() || key == "targetId"))
            text += "   " + (value.isObject() ? value["x"].text() + ", " + value["y"].text() : value.text());
    }
    return text;
}

} // namespace rw::editor
