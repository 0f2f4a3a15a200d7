/** What a visitor may be asking for, matched against `tidy` text. */

/** "Can callers hang up?" is a question, so all but a "bye" must be the whole of what was said. */
export const GOODBYE =
  /(\b(good ?)?bye|^((ok|okay|no|nope|thanks|thank you|great|well|please|i think|you can) )*(hang up|end (the )?call|that's (all|it)|that is all))( for now| now| thanks| thank you| please| mati)*$/

export const YES =
  /^(yes|yeah|yep|yup|sure|ok|okay|please|go ahead|sounds good|why not|let's do it|absolutely|of course)( please| do| thanks| sure| go ahead| let's do it| that would be \w+)*$/

export const NO =
  /^(no|nope|nah|not (now|yet|really)|maybe later|never ?mind|stop|forget it)( thanks| thank you| not now| i'm good)?$/

/** "I don't want to book a call" names a step in order to turn it down. */
export const REFUSAL =
  /^((no|please|but|i|am|i'd|i'm) )*(don'?t|do not|no need to|not ready to|rather not|not interested in) ((want|need|wish)( you)? (to )?)?(an? |any |the |to give (you )?|give (you )?|my )*(book|schedule|call me|call$|demo|meeting|consultation|e-?mail|contact|send|talk|speak)(?! (my|our) (customers|callers|clients|patients))/

export const REPEAT =
  /^(sorry |what |pardon |huh )*((can|could) you |please )*(repeat( that| it| yourself)?|say (that|it) again|come again|pardon|what|huh)( please)?$/

/** "My budget is $500" is money, but nobody's pay. */
export const ABOUT_OUR_PRICE =
  /\b(budget|afford|under|less than|more than|price|(is|cost) it|it (is|costs?)|you charge)\b[^\d]{0,20}\$?\d/

export const UNSURE =
  /\b(not sure|don'?t know|no idea|dunno|varies|depends|skip|typical|default|you (pick|choose))\b/

export const PRICE = /\b(how much|prices?|pricing|costs?)\b/

export const ESTIMATE =
  /\b(roi|estimate|calculat\w+|savings?|(i|we) (\w+ )?save|save (me|us|money)|pay ?back|worth it|(a|my) quote)\b/

/** An estimate that the visitor's business gives, rather than one that it wants from Mati. */
export const CUSTOMERS_ESTIMATE = /\b(it|agent|bot) (\w+ ){1,4}(estimate|quote)\b/

/** "Can it book a meeting?" asks about the product, and is not a request. */
export const ABOUT_THE_PRODUCT =
  /\b(can|does|do|will|could|would|if|when) (it|they|the|an?|my|our|callers?|customers?|people|someone)\b|\bit to \w|^do you (send|e-?mail|contact)/

export const ABOUT_THE_CONSULTATION =
  /^(what|how (long|much)|who|is|does|do (i|we|you) (have to )?(pay|charge))\b.*\b(consultation|(intro\w*|discovery) call)\b/

export const BOOKING =
  /\b(book|schedule|set up|arrange|get|want|like|request) (an? |the |my )?(free |quick |\d+[ -]minute )*(call(?=$|,| (back|with|please|for|about|from you|to (talk|discuss|go)|next|this|to(day|morrow)|on))|demo|meeting)\b|\b(consultation|(see|have|do) (a )?demos?|sign (me|us) up|(to|i) sign up$|call me)\b|^book(ing)?$|^((can|could) i |i('d like| want| need) to |let me )?(talk|speak) (to|with)\b(?! (my|our)\b)/

export const WANTS_EMAIL =
  /\b(send|contact|e-?mail) me\b|\b(take|leave|here's|give you|change|correct|fix) my e-?mail|\bwrong (e-?mail|address)$|^((by|via) )?e-?mail( please)?$/

export const DESCRIBES_BUSINESS =
  /\b(i|we) (run|own|manage|operate|are|am) an? |\b(i'm|we're) (an?|in) |^(\w+ ){1,5}(company|business|agency|shop|store|firm|practice|studio)$/

/** "No, 300" puts right the figure before it. */
export const CORRECTION =
  /^(oh |um )?(no(?! more| less| idea)|nope|sorry|actually|wait|oops|whoops|correction|i (mean|meant|said)|make (that|it)|scratch that|that should be)\b|^not \$?\d|\d,? not \$?\d/

const QUESTION =
  /(^\W*|[.,;?!] )((and|but|so|also|ok|okay|hi|hey|well|um|uh|like|yeah|wait)\W+)*((who|what|when|where|how)s?|which|why|is|are|am|do|does|did|can|could|will|would|should|have|has|any|tell me)\b|\b(wondering|curious|(want|like|need) to know)\b/i

export const isQuestion = (text: string): boolean => QUESTION.test(text)

/** The email bar asks the visitor to say this. */
export const SENT_EMAIL =
  /^((ok|okay|yes|i|i've|have|just|already|it's) )*(done$|(submitted|sent|entered|typed)($| (it|in|the|my|you)\b))/

export const PHONE_NUMBER = /\b\d{3}\W{0,2}\d{3}\W?\d{4}\b/

/** Lower case, without the punctuation that differs between typing and speech. */
export function tidy(said: string): string {
  return said
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[!?]|\.(?!\w)|(?<=^\D*),(?=\D*$)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
}
