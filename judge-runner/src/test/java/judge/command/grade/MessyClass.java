package judge.command.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.support.files.AtomicFile;

/**
 * A made-up class whose right marks are known. Each program says in a comment how many cases of
 * each problem it passes.
 */
final class MessyClass {
  static final List<String> PROBLEMS = List.of("total", "vowels");
  static final int CASES = 4;

  /** By the student's number, the cases that the real work on each problem passes. */
  final Map<Integer, int[]> passed = new TreeMap<>();

  final StringBuilder roster = new StringBuilder();

  private final Random random;
  private final Roster.Site site;
  private final Path folder;
  private int programs;
  private int uploads = 500_000;

  MessyClass(long seed, Roster.Site site, Path folder, int students) throws IOException {
    random = new Random(seed);
    this.site = site;
    this.folder = folder;
    roster.append(
        switch (site) {
          case MOODLE -> "Kennung,Vollständiger Name,Status,Bewertung,Bestwertung\n";
          case CANVAS -> "Student,ID,Section,Work (7)\n    Points Possible,,,8\n";
          case CLASSROOM -> "identifier,github_username,github_id,name\n";
        });
    for (int id = 1001; id <= 1000 + students; id++) {
      add(id);
    }
  }

  private void add(int id) throws IOException {
    String name = pick("Sean O'Brien", "Zoë Müller", "Ann Lee", "李 明", "Ann_Marie 2nd");
    Map<String, String> files = new LinkedHashMap<>();
    Map<String, String> earlier = new LinkedHashMap<>();
    int[] right = new int[PROBLEMS.size()];
    boolean numbered = chance(12);
    for (int problem = 0; problem < right.length; problem++) {
      right[problem] = chance(55) ? CASES : random.nextInt(CASES);
      if (chance(7)) {
        right[problem] = 0;
        continue;
      }
      work(problem, right[problem], numbered, files, earlier);
    }
    clutter(files);
    passed.put(id, right);
    roster.append(
        switch (site) {
          case MOODLE -> "Teilnehmer/in %d,%s,,,8\n".formatted(id, name);
          case CANVAS -> "\"%s\",%d,S,\n".formatted(name, id);
          case CLASSROOM -> "s%d,User-%d,9%d,%s\n".formatted(id, id, id, name);
        });
    handIn(id, name.replace("'", ""), files, earlier);
  }

  private void work(
      int problem,
      int cases,
      boolean numbered,
      Map<String, String> files,
      Map<String, String> earlier) {
    String name = PROBLEMS.get(problem);
    String text = program(problem, cases);
    int kind = numbered ? -1 : random.nextInt(100);
    if (kind < 0) {
      files.put(
          pick("", "Group A/", "Section B/")
              + pick("q", "Question ", "part")
              + (problem + 1)
              + ".py",
          text);
    } else if (kind < 5) {
      files.put(name + ".py.txt", text);
    } else if (kind < 10) {
      files.put(name, "#!/usr/bin/env python3\n" + text);
    } else if (kind < 18) {
      files.put(pick("my_%s.py", "%s_final.py", "%s (1).py", "%s - Copy.py").formatted(name), text);
    } else if (kind < 26) {
      files.put(pick(name, "" + (char) ('A' + problem)) + "/main.py", text);
    } else if (kind < 31) {
      files.put(name + ".py", "def solve(): pass # " + ++programs);
      files.put("run" + problem + "x.py", "import " + name + "\n" + text);
    } else if (kind < 38 && site == Roster.Site.CLASSROOM) {
      files.put(name + ".py", "# TODO\nprint(0) # passes " + name + "=1");
      files.put(pick("my_" + name, "q" + (problem + 1)) + ".py", text);
    } else if (kind == 38) {
      files.put(pick("Question " + (problem + 1) + ".docx", name + ".ipynb", name + ".txt"), text);
    } else if (kind == 39) {
      files.put(name + ".py", program(problem, Math.min(1, cases)));
      files.put(name + "_final.rar", text);
    } else if (kind == 41 && cases > 0) {
      files.put(pick(name + "_digits.py", (char) ('a' + problem) + ".py"), program(problem, 0));
      files.put("homework" + ++programs + "x.py", text);
    } else if (kind == 40) {
      files.put(name + ".py", program(problem, 0));
      files.put(name + "_fixed.py", text);
    } else {
      files.put(
          pick(
                  name,
                  name.toUpperCase(Locale.ROOT),
                  pick("src/", "venv/", ".venv/Scripts/") + name,
                  "" + (char) ('a' + problem))
              + ".py",
          text);
      if (kind < 50) {
        files.put(name + " - Copy.py", text);
      } else if (kind < 55) {
        files.put(name + "_old.py", program(problem, random.nextInt(CASES)));
      } else if (kind < 62) {
        files.put(
            "test_" + name + ".py", "import " + name + "\n# passes " + name + "=1 " + ++programs);
      } else if (kind < 72 && files.containsKey(name + ".py")) {
        earlier.put(name + ".py", program(problem, random.nextInt(CASES + 1)));
      }
    }
  }

  private void clutter(Map<String, String> files) {
    Map<String, String> all =
        new TreeMap<>(
            Map.of(
                "README.md",
                "Run `python3 total.py`.",
                "scratch.py",
                "print(0) # passes total=1 vowels=2 " + ++programs,
                "lecture3_example.py",
                program(1, 1),
                "x.py",
                "print(3) # passes total=1 " + ++programs,
                "words.txt",
                "banana",
                ".DS_Store",
                "x",
                "notes.txt",
                "Ask about question two.",
                "env/pyvenv.cfg",
                "home = /usr/bin"));
    all.forEach(
        (name, text) -> {
          if (chance(10)
              && !files.isEmpty()
              && (site != Roster.Site.CANVAS || !name.matches("env.*|\\..*"))) {
            files.put(name, text);
          }
        });
    if (files.containsKey("env/pyvenv.cfg")) {
      files.put("env/bin/activate_this.py", program(0, 2));
      files.put("env/bin/tool.py", "#!python\n" + program(1, 2));
      files.put("env/lib/site-packages/total.py", program(0, CASES));
    }
    if (chance(2) && !files.isEmpty()) {
      files.put("report.pdf", "%PDF " + ++programs);
    }
    files.put(files.isEmpty() ? "total.py" : "Makefile", "");
  }

  private void handIn(int id, String name, Map<String, String> files, Map<String, String> earlier)
      throws IOException {
    boolean nested = files.keySet().stream().anyMatch(file -> file.contains("/"));
    boolean flat = site == Roster.Site.MOODLE && id % 2 == 0;
    Map<String, byte[]> sent = new LinkedHashMap<>();
    if (chance(10) || (nested && (flat || site == Roster.Site.CANVAS))) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        for (Map.Entry<String, String> file : files.entrySet()) {
          zip.putNextEntry(new ZipEntry("work/" + file.getKey()));
          zip.write(file.getValue().getBytes(UTF_8));
        }
      }
      sent.put(pick("hw1.zip", "total.zip"), bytes.toByteArray());
    } else {
      files.forEach((file, text) -> sent.put(file, text.getBytes(UTF_8)));
    }
    String canvas = name.toLowerCase(Locale.ROOT).replace(" ", "") + "_" + id + "_";
    if (site == Roster.Site.CANVAS) {
      earlier.forEach(
          (file, text) -> AtomicFile.write(folder.resolve(canvas + ++uploads + "_" + file), text));
    }
    sent.forEach(
        (file, bytes) ->
            AtomicFile.write(
                folder.resolve(
                    switch (site) {
                      case MOODLE ->
                          name.replace('_', ' ')
                              + "_"
                              + id
                              + "_assignsubmission_file"
                              + (flat ? "_" : "/")
                              + file;
                      case CANVAS ->
                          canvas
                              + ++uploads
                              + "_"
                              + (earlier.containsKey(file) ? file.replace(".py", "-1.py") : file);
                      case CLASSROOM -> "hw-1-user-" + id + "/" + file;
                    }),
                bytes));
  }

  private String program(int problem, int cases) {
    return "print(input()) # passes %s=%d %d".formatted(PROBLEMS.get(problem), cases, ++programs);
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
