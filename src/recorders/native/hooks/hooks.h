/* What a rewritten C or C++ program calls. This text is put before code that is already preprocessed, so it
   has no directives. Every name begins with fsr, for fillscope's recorder. */

enum fsr_kind {
    FSR_OPAQUE,
    FSR_BOOL,
    FSR_CHAR,
    FSR_SIGNED,
    FSR_UNSIGNED,
    FSR_REAL,
    FSR_BIT_FIELD,
    FSR_POINTER,
    FSR_TUPLE,
    FSR_RECORD,
    FSR_ARRAY,
    FSR_VECTOR,
    FSR_STRING,
    FSR_BITS,
    FSR_DEQUE, /* Any other sequence. Its items lie apart. */
    FSR_HEAP,
    FSR_SET,
    FSR_MAP
};

struct fsr_type {
    enum fsr_kind kind;
    unsigned long size;
    const struct fsr_type* item;
    long (*length)(const void* box);
    const void* (*at)(const void* box, long index);
    /* Calls fsr_part for each field or item, or each key and value. A record first gives its name alone. */
    void (*each)(const void* box, void* sink);
    int first_bit, bits; /* Of a bit-field. */
};

void fsr_part(void* sink, const char* name, const void* address, const struct fsr_type* type);
void fsr_bit_field(void* sink, const char* name, const void* box, int offset, int bits, const struct fsr_type* type);
/* For arrays whose length is a variable. */
const struct fsr_type* fsr_array_of(unsigned long size, const struct fsr_type* item);
const struct fsr_type* fsr_pointer_to(const struct fsr_type* item);

void fsr_start(const char* plan);
int fsr_enter(int function);
void fsr_begin(void); /* After the parameters are declared. */
void fsr_leave(const int* height);
void fsr_line(int site);
void fsr_prompt(void);
void fsr_declare(int site, const void* address, const struct fsr_type* type);
void fsr_result(int site, const void* address, const struct fsr_type* type, int is_temporary);

/* These come before the program does the thing, and what it changed is logged at the statement's end. */
void fsr_done(void);
void fsr_item(int site, const void* box, const struct fsr_type* type, long index);
void fsr_pointed(int site, const void* pointer, const struct fsr_type* item, long index);
void fsr_place(int site, const void* address, const struct fsr_type* type);
void fsr_lend(int site, const void* pointer, const struct fsr_type* item);
enum fsr_use { FSR_CHANGE, FSR_PUSH_BACK, FSR_PUSH_FRONT, FSR_POP_BACK, FSR_POP_FRONT, FSR_FRONT, FSR_BACK };
void fsr_use(int site, enum fsr_use use, const void* box, const struct fsr_type* type);
void fsr_over(int site, const void* box, const struct fsr_type* type);
void fsr_turn(int site);

/* This comes after. `value` is a map's, or null. */
enum fsr_finding { FSR_ABSENT, FSR_PRESENT, FSR_ADDED, FSR_ERASED, FSR_REACHED };
void fsr_keyed(int site, enum fsr_finding finding, const void* box, const struct fsr_type* type, const void* key,
               const struct fsr_type* key_type, const void* value);

void* fsr_malloc(unsigned long size);
void* fsr_calloc(unsigned long count, unsigned long size);
void* fsr_realloc(void* block, unsigned long size);
char* fsr_strdup(const char* text);
void fsr_free(void* block);
long fsr_counted(long count); /* Of the `new` that is under way. */
void fsr_made(const void* block, unsigned long item_size, int is_counted);
void fsr_gone(const void* block);

/* For the code that makes the calls of --call, or a task's. */
void fsr_drive(void (*call)(int entry));
const void* fsr_argument(int index);
long fsr_json_length(const void* json);
const void* fsr_json_item(const void* json, long index);
void fsr_read(const void* json, void* address, const struct fsr_type* type);
int* fsr_row_lengths(const void* json);
int* fsr_answer_length(void);
int** fsr_answer_lengths(void);
void fsr_answer(const void* address, const struct fsr_type* type);
void fsr_after(int index, const void* address, const struct fsr_type* type);
int fsr_is_judged(void);
