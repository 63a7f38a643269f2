package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.NO_ANSWER;
import static judge.command.submit.SiteFailureException.Kind.UNKNOWN_PROBLEM;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import judge.model.problem.Verdict;

/** uHunt, the public index of UVa's submissions. It is sent a user's name and nothing secret. */
final class Uhunt {
  // The columns of a submission's row.
  private static final int ID = 0;
  private static final int PROBLEM = 1;
  private static final int VERDICT = 2;
  private static final int MILLISECONDS = 3;

  private static final Set<Integer> QUEUED = Set.of(0, 20);
  private static final Map<Integer, Judgement> VERDICTS =
      Map.ofEntries(
          Map.entry(10, new Judgement(Verdict.JE, "Submission error")),
          Map.entry(15, new Judgement(Verdict.JE, "Cannot be judged")),
          Map.entry(30, new Judgement(Verdict.CE, "Compile error")),
          Map.entry(35, new Judgement(Verdict.RTE, "Restricted function")),
          Map.entry(40, new Judgement(Verdict.RTE, "Runtime error")),
          Map.entry(45, new Judgement(Verdict.OLE, "Output limit")),
          Map.entry(50, new Judgement(Verdict.TLE, "Time limit")),
          Map.entry(60, new Judgement(Verdict.MLE, "Memory limit")),
          Map.entry(70, new Judgement(Verdict.WA, "Wrong answer")),
          Map.entry(80, new Judgement(Verdict.PE, "Presentation error")),
          Map.entry(90, new Judgement(Verdict.AC, "Accepted")));

  private final Site site;
  private final String user;
  private long userId;

  Uhunt(Site site, String user) {
    this.site = site;
    this.user = user;
  }

  /** Empty if uHunt is down, which is no reason not to submit to UVa. */
  Optional<Set<String>> latest(String number) {
    JsonNode problem;
    JsonNode rows;
    try {
      problem = problem(number);
      rows = rows(site.get("subs-user-last/" + userId() + "/20"));
    } catch (SiteFailureException e) {
      if (e.kind() == UNKNOWN_PROBLEM) {
        throw e;
      }
      return Optional.empty();
    }
    Set<String> ids = new HashSet<>();
    for (JsonNode row : rows) {
      if (row.path(PROBLEM).asLong() == problem.path("pid").asLong()) {
        ids.add(String.valueOf(row.path(ID).asLong()));
      }
    }
    return Optional.of(ids);
  }

  private JsonNode problem(String number) {
    Reply reply = site.get("p/num/" + number);
    JsonNode problem = reply.json();
    if (reply.status() != 200 || !problem.isObject()) {
      throw reply.unexpected("a problem");
    } else if (problem.isEmpty() || problem.path("status").asInt(1) == 0) {
      throw UNKNOWN_PROBLEM.because("UVa has no problem " + number + " that can be judged");
    }
    return problem;
  }

  Optional<Judgement> judgement(long id) {
    Reply reply = site.get("subs-user/" + userId() + "/" + (id - 1));
    for (JsonNode row : rows(reply)) {
      int code = row.path(VERDICT).asInt(-1);
      if (row.path(ID).asLong() == id && !QUEUED.contains(code)) {
        Judgement known = VERDICTS.get(code);
        if (known == null) {
          throw reply.unexpected("a known verdict (it gave " + code + ")");
        }
        return Optional.of(known.using(row.path(MILLISECONDS).asLong() + " ms"));
      }
    }
    return Optional.empty();
  }

  private long userId() {
    if (userId == 0) {
      Reply reply = site.get("uname2uid/" + Form.escape(user));
      if (!reply.json().isIntegralNumber()) {
        throw reply.unexpected("a user id");
      }
      userId = reply.json().asLong();
    }
    if (userId == 0) {
      // This may be temporary: a new account could appear with its first submission.
      throw NO_ANSWER.because("uHunt does not know the user " + user);
    }
    return userId;
  }

  private static JsonNode rows(Reply reply) {
    JsonNode rows = reply.json().path("subs");
    if (!rows.isArray()) {
      throw reply.unexpected("a list of submissions");
    }
    return rows;
  }
}
