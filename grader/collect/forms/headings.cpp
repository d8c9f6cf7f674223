#include "grader/collect/forms/headings.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/name_index.hpp"

namespace grader {
namespace {

Pattern headingIs(const std::string& choices) {
  return Pattern("^(?:" + choices + ")$");
}

Pattern headingHas(const std::string& choices) {
  return Pattern("\\b(?:" + choices + ")\\b");
}

}  // namespace

std::string spacedWords(std::string_view heading) {
  constexpr std::size_t mostRead = 500;
  return joined(nameWords(heading.substr(0, mostRead)), " ");
}

const FormHeadings& knownHeadings() {
  static const FormHeadings headings{
      .googlesTime = headingIs("TIME ?STAMP|INFORMAZIONI CRONOLOGICHE|MARCA "
                               "TEMPORALE?|HORODATEUR|HORODATAGE|ZEITSTEMPEL|"
                               "CARIMBO DE DATA HORA"),
      .microsoftsTime =
          headingIs("COMPLETION TIME|ORA DI COMPLETAMENTO|HORA DE FINALIZACION|HEURE DE FIN|"
                    "FERTIGSTELLUNGSZEIT|HORA DE CONCLUSAO"),
      .editTime = headingIs("LAST MODIFIED TIME|(?:H?ORA|HEURE|ZEITPUNKT) (?:\\w+ "
                            "){0,2}(?:ULTIMA|DERNIERE|LETZTEN) (?:MODIFICA\\w*|ANDERUNG)"),
      .account = headingIs("USER ?NAME|NOME UTENTE|E ?MAIL ADDRESS|INDIRIZZO E ?MAIL"),
      .quizTotal = headingIs(
          "SCORE|TOTAL (?:SCORE|POINTS)|QUIZ FEEDBACK|GRADE POSTED TIME|PUNTEGGIO(?: TOTALE)?|"
          "TOTALE PUNTI|PUNTI TOTALI|(?:FEEDBACK|COMMENTI) (?:\\w+ )*(?:QUIZ|TEST)"),
      .quizMark = Pattern(
          R"(\[(?:Score|Feedback|Punteggio|Commenti)\]\z|\A(?:Points|Feedback|Punti|Commenti) [-–] )",
          true),
      .email = headingHas("E ?MAIL|MAIL|POSTA ELETTRONICA"),
      .number = headingHas(
          "MATRICOLA|MATRICULATION|MATRIKELNUMMER|MATR|ID|USER ?NAME|LOGIN|NOME UTENTE|"
          "(?:STUDENT|ROLL|REGISTRATION|CANDIDATE) (?:NUMBER|NO|CODE)|CODICE (?:PERSONA|STUDENTE)"),
      .surname = headingHas("SURNAME|(?:LAST|FAMILY) ?NAME|COGNOME|APELLIDOS?|NACHNAME"),
      .givenName = headingHas("(?:FIRST|GIVEN) ?NAME|FORENAME|VORNAME"),
      .name = headingHas("NAME|NOME|NOMINATIVO|NOMBRE|NOM|CHIAMI|WHO ARE YOU|^STUDENTE?$|^ALUNNO$"),
      .bothNames = headingHas(
          "AND|E|Y|UND|FULL|COMPLETO|NAME SURNAME|SURNAME NAME|NOME COGNOME|COGNOME NOME"),
      .ofAThing = headingHas("FILE|PROBLEMA?|EXERCISE|ESERCIZIO|TASK|ASSIGNMENT|CLASSE?|COURSE|"
                             "CORSO|SCHOOL|SCUOLA|GROUP|GRUPPO"),
      .ofTheStudent =
          headingHas("YOUR (?:FULL )?NAME|TUO NOME|STUDENTE?|SURNAME|COGNOME|MATRICOLA|E ?MAIL"),
      .teacher = headingHas("TEACHER|INSTRUCTOR|DOCENTE|TUTOR"),
      .partner = headingHas("PARTNERS?|TEAMMATES?|MEMBERS|COMPAGN[OAI]|COMPONENTI|(?:STUDENTE?|"
                            "MEMBER) [2-9]|SECONDO? STUDENTE?"),
      .which = headingHas("WHICH|QUALE|NUMBER|NUMERO|CHOOSE|SELECT|SCEGLI|SELEZIONA|^\\w+$"),
      .problem = headingHas("PROBLEMA?|EXERCISE|ESERCIZIO|TASK|ASSIGNMENT|COMPITO|QUESITO"),
      .language = headingHas("LANGUAGE|LINGUAGGIO"),
      .notes = headingHas("NOTES?|COMMENTS?|COMMENT[OI]|REMARKS|OSSERVAZIONI|ANYTHING|MESSAGE"),
      .code = headingHas("CODE|CODICE|SOURCE|SORGENTE|SOLUTION|SOLUZIONE|PASTE|INCOLLA")};
  return headings;
}

}  // namespace grader
