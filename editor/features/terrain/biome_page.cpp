#include "editor/features/terrain/biome_page.h"

#include "core/check/biome_faults.h"
#include "core/edit/references.h"
#include "core/registry/game_tables.h"

namespace rw::editor {
BiomePage::BiomePage(EditorContext& editor, std::string id) : TabPage(editor), m_id(std::move(id))
{
    m_preview.biomeSeed.level = "level";
    for (const auto& [name, room] : project().rooms)
        m_preview.biomeSeed = room->biome == m_id ? BiomeSeed::of(*room) : m_preview.biomeSeed;
}

QString BiomePage::hint() const
{
    return Tr::tr("Drag the preview to pan, and scroll to zoom  ·  Give a room this biome in its inspector");
}

std::vector<Row> BiomePage::buttons()
{
    const auto adding = [this](const QString& caption, const char* list, std::size_t index) {
        return button(caption, [this, caption, entry = BiomeEntry{m_id, list, index}] {
            apply(caption, insertBiomeEntry(project(), entry, unusedType()));
        });
    };
    std::vector<Row> rows{adding(Tr::tr("Add a Cluster"), "clusters", find()->clusters.size()),
                          adding(Tr::tr("Add a Scatter"), "scatter", find()->scatter.size())};
    for (const auto& [caption, pass] : {std::pair(Tr::tr("Show Clusters"), &BiomeSeed::clusters),
                                        {Tr::tr("Show Scatter"), &BiomeSeed::scatter},
                                        {Tr::tr("Show Variants"), &BiomeSeed::variants}}) {
        bool& on = m_preview.biomeSeed.*pass;
        rows.push_back(button(caption, [&on] { on = !on; }));
        rows.back().look.selected = on;
    }
    rows.push_back(button(Tr::tr("Delete"), [this] {
        const std::vector<std::size_t> row{find()->row};
        m_editor.messages.confirmIfUsed(
            Tr::tr("Delete biome %1").with(m_id), textsOf(usesOfRows(project(), biomeTable, row)), "",
            [&editor = m_editor, row, id = m_id] {
                editor.document.apply(Tr::tr("Delete biome %1").with(id),
                                      deleteRows(editor.document.committed(), biomeTable, row));
            });
    }));
    return rows;
}

QString BiomePage::note() const
{
    return m_preview.biomeSeed.noise != Noise::Classic
               ? ""
               : Tr::tr("Classic noise has the library's flaws. Clusters are the same in every level, and level ids of "
                        "one length scatter alike. All scatter shares one roll, in whole per cents. Only _v5 to _v8 "
                        "are used, and with 2, 3 or 4 of them some never are.");
}

void BiomePage::addFields(Form& form)
{
    const Biome biome = *find();
    const KnownTypes known = knownTypes(project());
    QStringList types;
    for (const std::string& type : known)
        types.append(toQt(type));
    const auto cell = [id = m_id](const char* column) {
        return [id, column](const Project& before, const std::string& value) {
            return setBiomeCell(before, id, column, value);
        };
    };
    form.heading(Tr::tr("Biome"));
    form.text(Tr::tr("Name"), m_id, Tr::tr("Rename %1").with(m_id), cell("id"));
    form.text(Tr::tr("Mode"), biome.structured ? "structured" : "organic", step(), cell("generationMode"),
              {"organic", "structured"});
    form.name(Tr::tr("Base"), biome.base, {known.begin(), known.end()}, step(), cell("base"));
    for (std::size_t index = 0; index < biome.clusters.size(); ++index) {
        const Cluster& cluster = biome.clusters[index];
        const BiomeEntry entry{m_id, "clusters", index};
        addEntry(form, Tr::tr("Cluster %1"), entry, biome.clusters.size(), cluster.type, types);
        form.slider(Tr::tr("Size"), cluster.size, {1, 40, 0.5}, Tr::tr("Change the size of a cluster in %1").with(m_id),
                    inEntry(entry, "size"));
        form.slider(Tr::tr("Threshold"), cluster.threshold, {0, 1, 0.01},
                    Tr::tr("Change the threshold of a cluster in %1").with(m_id), inEntry(entry, "threshold"));
        form.option(Tr::tr("Show its field"), m_preview.field == index,
                    [this, index](bool on) { m_preview.field = on ? std::optional(index) : std::nullopt; });
    }
    for (std::size_t index = 0; index < biome.scatter.size(); ++index) {
        const BiomeEntry entry{m_id, "scatter", index};
        addEntry(form, Tr::tr("Scatter %1"), entry, biome.scatter.size(), biome.scatter[index].type, types);
        form.slider(Tr::tr("Chance"), biome.scatter[index].probability, {0, 0.4, 0.005},
                    Tr::tr("Change the chance of a scatter in %1").with(m_id), inEntry(entry, "probability"));
    }
    BiomeSeed& biomeSeed = m_preview.biomeSeed;
    form.heading(Tr::tr("Preview"));
    form.choice(Tr::tr("Noise"), noiseWords, biomeSeed.noise, "", keeping(biomeSeed.noise));
    if (biomeSeed.noise == Noise::Classic)
        form.text(Tr::tr("Level id"), biomeSeed.level, "", keeping(biomeSeed.level));
    else
        form.integer(Tr::tr("Seed"), biomeSeed.seed, "", keeping(biomeSeed.seed));
}

std::vector<Row> BiomePage::faultRows()
{
    std::vector<Row> rows;
    for (const BiomeFault& fault : biomeFaults(*find(), knownTypes(project()), m_preview.biomeSeed.noise))
        rows.push_back({.look = {.label = toQt(fault.message),
                                 .iconName = "warning",
                                 .buttons = fault.fix ? QStringList{"wand"} : QStringList(),
                                 .tips = {toQt(fault.remedy)},
                                 .captioned = true},
                        .pressButton = [this, fault](int) {
                            IdSource ids = IdSource::random();
                            apply(Tr::tr("Mend %1").with(m_id), fault.fix(project(), ids));
                        }});
    return rows;
}

std::optional<Biome> BiomePage::find() const
{
    const Registry* biomes = project().registry(biomeTable);
    std::optional<Biome> biome = findBiome(project(), m_id);
    if (!biome && biomes && m_place.second == biomes->table.rows.size() && m_place.first < m_place.second)
        biome = readBiome(biomes->table, m_place.first);
    if (biome)
        std::tie(m_id, m_place) = std::pair(biome->id, std::pair(biome->row, biomes->table.rows.size()));
    return biome;
}

QString BiomePage::step() const
{
    return Tr::tr("Change biome %1").with(m_id);
}

std::string BiomePage::unusedType() const
{
    const Biome biome = *find();
    const TerrainTypes& types = m_editor.document.resolver().terrainTypes();
    for (const char* type : {"tree", "water", "flowers", "path"}) {
        if (types.contains(type)
            && std::ranges::count(biome.clusters, type, &Cluster::type)
                       + std::ranges::count(biome.scatter, type, &Scatter::type)
                   == 0)
            return type;
    }
    return types.all().back().key;
}

Form::Edit<double> BiomePage::inEntry(const BiomeEntry& entry, const char* key)
{
    return [entry, key](const Project& before, double value) { return setInBiomeEntry(before, entry, key, value); };
}

void BiomePage::addEntry(Form& form, const Phrase& title, const BiomeEntry& entry, std::size_t count,
                         const std::string& type, const QStringList& types) const
{
    form.heading(title.with(entry.index + 1));
    for (const std::size_t to : {entry.index - 1, entry.index + 1}) {
        if (to < count)
            form.addIcon(to < entry.index ? "up" : "down",
                         form.applying(
                             step(), [entry, to](const Project& before) { return moveBiomeEntry(before, entry, to); }));
    }
    form.addIcon("close",
                 form.applying(step(), [entry](const Project& before) { return removeBiomeEntry(before, entry); }));
    form.text(
        Tr::tr("Type"), type, step(),
        [entry](const Project& before, const std::string& chosen) {
            return setInBiomeEntry(before, entry, "type", chosen);
        },
        types);
}

} // namespace rw::editor
